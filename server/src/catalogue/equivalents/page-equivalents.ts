import type { Equivalent } from '@motorcycle-parts/shared/catalogue/equivalents/equivalent-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { sql } from 'kysely';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import { newestReplacement } from '../parts/part-detail.ts';
import type { PricedPart } from '../parts/part-tables.ts';
import type { Audience } from '../parts/part-view.ts';
import { equivalentsOf } from './equivalents.ts';

const selectSharer = prepared((db, { id }: { id: number }) =>
  db
    .selectFrom('part_numbers as own')
    .innerJoin('part_numbers as other', 'other.number_key', 'own.number_key')
    .select('other.part_id')
    .where('own.part_id', '=', id)
    .whereRef('other.part_id', '<>', 'own.part_id')
    .limit(sql.lit(1)),
);

/** A part's page has other places for its replacement and for its sizes and colours, so those are left out. */
export async function pageEquivalents(
  db: Database,
  part: PricedPart,
  shopper: Omit<Audience, 'seesStock'>,
): Promise<Equivalent[]> {
  // Most parts share no number, and this is the quickest way to tell.
  if ((await selectSharer(db, { id: part.id })).length === 0) return [];
  const [replacement] = await newestReplacement(db, part);
  const found = await equivalentsOf(db, [part.id], shopper, {
    most: LIMITS.equivalents,
    keep: ({ id, family_key }) => id !== replacement?.id && !(family_key && family_key === part.family_key),
  });
  return found.get(part.id) ?? [];
}
