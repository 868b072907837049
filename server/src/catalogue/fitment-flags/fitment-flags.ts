import { bikeKey, modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { FitmentFlag } from '@motorcycle-parts/shared/catalogue/fitment/flag-schemas';
import type { Generated, Selectable, SelectQueryBuilder } from 'kysely';
import { insertRows, isAmong, updateRows } from '../../platform/database/bulk.ts';
import type { Database, Tables, Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { currentModel, currentModels } from '../fitment/merged-models.ts';
import { readFitment } from '../fitment/store-fitment.ts';
import type { PartRow } from '../parts/part-tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** Reports that a part did not fit a bike, until the owner has dealt with them. Those of one part and bike are one flag. */
    fitment_flags: {
      id: Generated<number>;
      part_id: number;
      /** JSON. `bike_key` is the same for all of its spellings. */
      bike: string;
      bike_key: string;
      return_id: number;
      comment: string;
      created_at: string;
    };
  }
}

export type FlagRow = Selectable<Tables['fitment_flags']>;

export async function flagFitment(
  trx: Transaction,
  partIds: number[],
  bike: KnownBike,
  report: Pick<FlagRow, 'return_id' | 'comment'>,
): Promise<void> {
  const bike_key = bikeKey(await currentModel(trx, bike));
  const about = { ...report, bike: JSON.stringify(bike), bike_key, created_at: now() };
  await insertRows(
    trx,
    'fitment_flags',
    [...new Set(partIds)].map((part_id) => ({ ...about, part_id })),
  );
}

/** The reports' bikes as the shop spells them, in their order. */
function bikesOfFlags(db: Database, flags: FlagRow[]): Promise<KnownBike[]> {
  return currentModels<KnownBike>(
    db,
    flags.map(({ bike }) => JSON.parse(bike)),
  );
}

/** Joins or parts the reports of models that have been merged or separated. */
export async function regroupFlags(trx: Transaction): Promise<void> {
  const flags = await trx.selectFrom('fitment_flags').selectAll().execute();
  const keys = (await bikesOfFlags(trx, flags)).map(bikeKey);
  await updateRows(
    trx,
    'fitment_flags',
    flags.flatMap(({ id, bike_key }, place) =>
      bike_key === keys[place] ? [] : { id, bike_key: keys[place] ?? '' },
    ),
  );
}

export async function dropFlagsOfReturn(trx: Transaction, returnId: number): Promise<void> {
  await trx.deleteFrom('fitment_flags').where('return_id', '=', returnId).execute();
}

/** One row for each flag: its first report. Deleted parts have none. */
export function openFlags(db: Database): SelectQueryBuilder<Tables, 'fitment_flags', FlagRow> {
  const firsts = db
    .selectFrom('fitment_flags')
    .innerJoin('parts', 'parts.id', 'part_id')
    .select(({ fn }) => fn.min('fitment_flags.id').as('id'))
    .where('parts.deleted_at', 'is', null)
    .groupBy(['part_id', 'bike_key']);
  return db.selectFrom('fitment_flags').selectAll().where('id', 'in', firsts);
}

export async function flagViews(db: Database, flags: FlagRow[]): Promise<FitmentFlag[]> {
  const ids = flags.map(({ part_id }) => part_id);
  const parts = await db
    .selectFrom('parts')
    .select(['id', 'name', 'sku', 'universal'])
    .where(isAmong(db, 'id', ids))
    .execute();
  const reports = await db
    .selectFrom('fitment_flags')
    .selectAll()
    .where(isAmong(db, 'part_id', ids))
    .orderBy('id', 'desc')
    .execute();
  const fitment = await readFitment(db, ids);
  const bikes = await bikesOfFlags(db, flags);
  return flags.map((row, place) => {
    const { id, name, sku, universal } = parts.find((part) => part.id === row.part_id) as PartRow;
    const bike = bikes[place] as KnownBike;
    return {
      _id: String(row.id),
      part: { _id: String(id), name, sku, universal: Boolean(universal) },
      bike,
      listed: (fitment.get(id) ?? []).filter((each) => modelKey(each) === modelKey(bike)),
      reports: reports
        .filter(({ part_id, bike_key }) => part_id === id && bike_key === row.bike_key)
        .map(({ return_id, comment, created_at }) => ({
          returnId: String(return_id),
          comment,
          at: created_at,
        })),
    };
  });
}
