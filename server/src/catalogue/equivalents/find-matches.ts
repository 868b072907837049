import { namesAPart } from '@motorcycle-parts/shared/catalogue/parts/part-number';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { sql } from 'kysely';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';
import { inStock, orderable } from '../parts/find-parts.ts';
import type { SaleTerms } from '../parts/sale-terms.ts';

/** A part that shares a number with the part `of`, with no more than it takes to rank it. */
export interface FoundMatch {
  of: number;
  id: number;
  sharedNumber: string;
  supply: 'inStock' | 'special' | 'soldOut';
  hidden: Flag;
  struck: Flag;
  universal: Flag;
  has_fitment: Flag;
  family_key: string;
}

type Row = Omit<FoundMatch, 'sharedNumber'> & { position: number };

/**
 * Finds the parts that share a number with any of these, in two queries however many they are. Position 0 is a part's
 * SKU, which may be another's OEM number. Two SKUs that differ only in their signs are no match.
 */
export async function findMatches(db: Database, ids: number[], terms: SaleTerms): Promise<FoundMatch[]> {
  if (ids.length === 0) return [];
  const own = await db
    .selectFrom('part_numbers')
    .selectAll()
    .where(isAmong(db, 'part_id', ids))
    .execute();
  const junk = own.map(({ number_key }) => number_key).filter((key) => !namesAPart(key));
  if (junk.length === own.length) return [];

  // A crowded number is told by stepping just past the limit, so it costs the same with 100 parts as with 100,000.
  const { rows } = await sql<Row>`
    with own as materialized (
      select part_id, position, number_key from part_numbers as listed
      where ${isAmong(db, 'part_id', ids)} and not (${isAmong(db, 'number_key', junk)}) and (
        select sharer.part_id from part_numbers as sharer where sharer.number_key = listed.number_key
        order by sharer.part_id limit 1 offset ${sql.lit(LIMITS.numberSharers)}
      ) is null
    ), pairs as materialized (
      select own.part_id, other.part_id as other_id, min(own.position) as position
      from own cross join part_numbers as other
      where other.number_key = own.number_key and other.part_id <> own.part_id and own.position + other.position > 0
      group by own.part_id, other.part_id
    )
    select pairs.part_id as "of", pairs.position, parts.id, parts.hidden, parts.universal, parts.has_fitment,
      parts.family_key,
      case when ${inStock(terms)} then 'inStock' when ${orderable(terms)} then 'special' else 'soldOut' end as supply,
      case when false_matches.part_id is null then 0 else 1 end as struck
    from pairs cross join parts
    left join false_matches on false_matches.part_id = pairs.part_id and false_matches.other_id = pairs.other_id
    where parts.id = pairs.other_id`.execute(db);

  const numbers = new Map(own.map(({ part_id, position, number }) => [`${part_id} ${position}`, number]));
  return rows.map((row) =>
    Object.assign(row, { sharedNumber: numbers.get(`${row.of} ${row.position}`) ?? '' }),
  );
}
