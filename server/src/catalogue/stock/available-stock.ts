import { type RawBuilder, sql } from 'kysely';
import { isInList, isSqlite, listOf } from '../../platform/database/bulk.ts';
import { prepared } from '../../platform/database/prepared.ts';
import { sharedRead } from '../../platform/database/shared-read.ts';
import type { Database } from '../../platform/database/tables.ts';
import { AVAILABLE } from './stock.ts';

/** The stock comes as one text of `id:available` pairs, because returning rows takes longer than finding them. */
const selectStock = prepared((db, { ids }: { ids: unknown }) =>
  db
    .selectFrom('parts')
    .select(sql<string | null>`string_agg(concat(id, ':', ${AVAILABLE}), ',')`.as('pairs'))
    .where(isInList(db, 'id', ids)),
);

/** How many of each part are available, by id. The answer may hold other parts as well. */
export const readAvailable = sharedRead(async (db, ids): Promise<Map<number, number>> => {
  const [found] = await selectStock(db, { ids: listOf(db, ids) });
  const pairs = found?.pairs?.split(',').map((pair) => pair.split(':')) ?? [];
  return new Map(pairs.map(([id, available]) => [Number(id), Math.max(Number(available), 0)]));
});

/**
 * The id of the latest stock movement. Every change of stock adds one, so while this id stays the same, no stock has
 * changed. That is not so on PostgreSQL, where a lower id can commit after a higher one, and there this gives null.
 */
export function latestMovement(db: Database): RawBuilder<number | null> {
  return isSqlite(db) ? sql`(select max(id) from stock_movements)` : sql`null`;
}
