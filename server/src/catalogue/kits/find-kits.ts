import { modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { coversYear } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { Bike, Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { KitFilter } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { SelectQueryBuilder } from 'kysely';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { matchingOwners } from '../fitment/listed-bikes.ts';
import { isOfModel } from '../fitment/merged-models.ts';
import { fitmentOf } from '../fitment/store-fitment.ts';
import { NATURAL } from '../search/spellings.ts';
import type { KitRow } from './kit-tables.ts';

export async function requireKit(db: Database, id: string): Promise<KitRow> {
  const kit = await db.selectFrom('kits').selectAll().where('id', '=', rowId(id)).executeTakeFirst();
  if (!kit) throw notFound('kit');
  return kit;
}

export function filteredKits(
  db: Database,
  { visibility = 'all', ...filter }: KitFilter,
): SelectQueryBuilder<Tables, 'kits', KitRow> {
  return db
    .selectFrom('kits')
    .selectAll()
    .where(matchingOwners(db, 'kit_bikes', { ...filter, visibility }));
}

export type BikesKit = KitRow & { fitment: Fitment[] };

const selectOfModel = prepared((db, { key }: { key: string }) =>
  db
    .selectFrom('kit_bikes')
    .innerJoin('kits', 'kits.id', 'owner_id')
    .selectAll('kits')
    .select(['make', 'model', 'year_from', 'year_to', 'kit_bikes.note as condition'])
    .where(isOfModel('model_key', key))
    .where('hidden', '=', 0)
    .orderBy('id')
    .orderBy('position'),
);

/** A bike's visible kits by name, each with its rows for the bike. A bike without a year has those of every year. */
export async function kitsFor(db: Database, bike: Bike): Promise<BikesKit[]> {
  const kits = new Map<number, BikesKit>();
  for (const row of await selectOfModel(db, { key: modelKey(bike) })) {
    const listed = fitmentOf({ ...row, note: row.condition });
    if (bike.year && !coversYear(listed, bike.year)) continue;
    kits.set(row.id, { ...row, fitment: [...(kits.get(row.id)?.fitment ?? []), listed] });
  }
  return [...kits.values()].sort((a, b) => NATURAL.compare(a.name, b.name)).slice(0, LIMITS.bikeKits);
}
