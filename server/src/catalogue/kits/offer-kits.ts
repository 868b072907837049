import { partIdsOf } from '@motorcycle-parts/shared/catalogue/kits/kit-parts';
import type {
  KitLine,
  KitOffer,
  KitPart,
  OfferedLine,
} from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { sql } from 'kysely';
import { isInList, listOf } from '../../platform/database/bulk.ts';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { PricedPart } from '../parts/part-tables.ts';
import { type Audience, isForSale, partViews } from '../parts/part-view.ts';
import type { BikesKit } from './find-kits.ts';
import { type ListedPart, readKitParts } from './kit-parts.ts';
import { linesOf } from './kit-tables.ts';

/** By id. A description can be longer than all the rest of a kit, so it is left out. */
export async function kitPartViews(
  db: Database,
  rows: PricedPart[],
  audience: Audience,
): Promise<Map<number, KitPart>> {
  const views = await partViews(db, rows, audience);
  return new Map(views.map(({ description, ...part }) => [Number(part._id), part]));
}

/** Those of the parts that share a number with another. That is quick to tell, unlike whether the two are equivalent. */
const selectSharing = prepared((db, { ids }: { ids: unknown }) =>
  db
    .selectFrom('part_numbers as own')
    .select('own.part_id')
    .where(isInList(db, 'own.part_id', ids))
    .where(
      sql<boolean>`exists (select 1 from part_numbers as other join parts on parts.id = other.part_id
        where other.number_key = own.number_key and other.part_id <> own.part_id and hidden = 0 and deleted_at is null)`,
    ),
);

/** The kits as riders see them. */
export async function offerKits(db: Database, kits: BikesKit[], audience: Audience): Promise<KitOffer[]> {
  const stored = kits.map((kit) => ({ kit, lines: linesOf(kit) }));
  const allLines = stored.flatMap(({ lines }) => lines);
  const parts = await readKitParts(db, partIdsOf(allLines));
  const partOf = ({ partId }: { partId: string }): ListedPart => parts.get(partId) as ListedPart;
  const ofLines = [...new Set(allLines.map(partOf))];
  const views = await kitPartViews(
    db,
    ofLines.flatMap(({ sold }) => sold ?? []),
    audience,
  );
  const ids = ofLines.flatMap(({ listed, sold = listed }) => [listed.id, sold.id]);
  const sharing = new Set((await selectSharing(db, { ids: listOf(db, ids) })).map(({ part_id }) => part_id));

  function offer(line: KitLine): OfferedLine {
    const { listed, sold } = partOf(line);
    const { id, family_key } = sold ?? listed;
    const isReplaced = id !== listed.id;
    return {
      key: line.partId,
      quantity: line.quantity,
      note: line.note,
      part: views.get(id) ?? null,
      replaces: isReplaced ? listed.sku : null,
      missing: sold ? '' : listed[listed.hidden ? 'category' : 'name'],
      swappable:
        line.alternatives.some((other) => partOf(other).sold) ||
        (isReplaced && isForSale(listed)) ||
        sharing.has(id) ||
        sharing.has(listed.id) ||
        family_key !== '',
    };
  }

  return stored.map(({ kit: { id, name, note, sample, fitment }, lines }) => ({
    _id: String(id),
    name,
    note,
    sample: Boolean(sample),
    fitment,
    lines: lines.map(offer),
  }));
}
