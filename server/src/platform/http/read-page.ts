import { type Expression, type SelectQueryBuilder, sql } from 'kysely';
import { isAmong, isSqlite } from '../database/bulk.ts';
import { countOf } from '../database/count.ts';
import type { Database } from '../database/tables.ts';

type Direction = 'asc' | 'desc';

export interface PagedRows<DB, Table extends keyof DB, Row> {
  table: Table & string;
  /** Filtered, but neither sorted nor limited. */
  rows: SelectQueryBuilder<DB, Table, Row>;
  /**
   * For a table that grows long: its database, and the same rows without any filter. A page is then chosen by its ids,
   * which an index holds, and only those rows are read.
   */
  long?: { db: Database; unfiltered: SelectQueryBuilder<DB, Table, Row> };
}

interface Wanted {
  first: number;
  last: number;
  key: Expression<unknown> | undefined;
  direction: Direction;
  isSearch: boolean;
}

/** Looking up this many rows by id takes a fraction of the time of searching again. */
const FEW_MATCHES = 5000;

async function idsOf<DB, Table extends keyof DB, Row>(
  rows: SelectQueryBuilder<DB, Table, Row>,
  id: Expression<unknown>,
  most: number,
): Promise<number[]> {
  const found = rows.clearSelect().select(sql`${id}`.as('id')).limit(most).$castTo<{ id: number }>();
  return (await found.execute()).map((row) => row.id);
}

/** Counts what a search finds, and gives the ids if they are few. With many, a second search soon fills a page. */
async function countMatches<DB, Table extends keyof DB, Row>(
  db: Database,
  rows: SelectQueryBuilder<DB, Table, Row>,
  id: Expression<unknown>,
): Promise<{ total: number; ids?: number[] }> {
  // PostgreSQL shares a plain count among its workers, but not one that also gathers ids.
  if (!isSqlite(db)) {
    const ids = await idsOf(rows, id, FEW_MATCHES + 1);
    return ids.length > FEW_MATCHES ? { total: await countOf(rows) } : { total: ids.length, ids };
  }
  const few = sql`case when count(*) <= ${FEW_MATCHES} then json_group_array(${id}) end`;
  const { total, ids } = await rows
    .clearSelect()
    .select([sql`count(*)`.as('total'), few.as('ids')])
    .$castTo<{ total: number; ids: string | null }>()
    .executeTakeFirstOrThrow();
  return { total, ids: ids ? JSON.parse(ids) : undefined };
}

export async function readPage<DB, Table extends keyof DB, Row>(
  { table, rows, long }: PagedRows<DB, Table, Row>,
  { first, last, key, direction, isSearch }: Wanted,
): Promise<{ page: Row[]; total: number }> {
  type Query = typeof rows;
  const [id, size] = [sql.ref(`${table}.id`), last - first + 1];
  const sorted = (query: Query, way: Direction): Query =>
    (key ? query.orderBy(key, way) : query).orderBy(id, way);
  const pageOf = (query: Query): Promise<Row[]> =>
    sorted(query, direction).offset(first).limit(size).execute();
  if (!long) {
    const page = await pageOf(rows);
    return { page, total: first === 0 && page.length < size ? page.length : await countOf(rows) };
  }

  const { db, unfiltered } = long;
  const { total, ids } = isSearch ? await countMatches(db, rows, id) : { total: await countOf(rows) };
  if (first >= total) return { page: [], total };
  const withIds = (some: number[]): Query => unfiltered.where(isAmong(db, `${table}.id`, some));
  if (ids) return { page: await pageOf(withIds(ids)), total };

  // Skipping rows takes time, so a late page is counted off from the other end.
  const after = Math.max(total - 1 - last, 0);
  const way = after < first ? ({ asc: 'desc', desc: 'asc' } as const)[direction] : direction;
  const chosen = await idsOf(sorted(rows, way).offset(Math.min(first, after)), id, total - first - after);
  const page = await sorted(withIds(chosen), direction).execute();
  return { page, total };
}
