import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { giveWay } from './give-way.ts';

// A shopper's request may have to wait for a chunk, so one must take only milliseconds.
const CHUNK = 50;
const IDS_A_QUERY = 125;

/** Hands out rows that are in memory a few at a time, and lets other requests run in between. */
export async function* inChunks<Row>(rows: readonly Row[], size = CHUNK): AsyncGenerator<Row[]> {
  for (let start = 0; start < rows.length; start += size) {
    if (start > 0) await giveWay();
    yield rows.slice(start, start + size);
  }
}

/**
 * Reads the rows whose text `column` is within a span, in the order of their ids, with little memory. Each query asks
 * for a short run of ids. One that asked for "the next rows of the span" could be answered by sorting all of the span,
 * again and again.
 */
export async function* chunksInSpan<DB, Table extends keyof DB, Row>(
  rows: SelectQueryBuilder<DB, Table, Row>,
  table: Table & string,
  { column, from, to }: { column: string; from: string; to: string },
): AsyncGenerator<Row[]> {
  const [id, value] = [sql.ref(`${table}.id`), sql.ref(`${table}.${column}`)];
  const within = (each: Expression<unknown>): Expression<SqlBool> => sql`${each} between ${from} and ${to}`;
  const [ids] = await rows
    .clearSelect()
    .select([sql`min(${id})`.as('first'), sql`max(${id})`.as('last')])
    .where(within(value))
    .$castTo<{ first: number | null; last: number }>()
    .execute();
  if (!ids?.first) return;
  const chunkFrom = (first: number): Promise<Row[]> =>
    rows
      .where(sql<SqlBool>`${id} between ${first} and ${first + IDS_A_QUERY - 1}`)
      // No index covers this expression, which leaves the engine only that of the ids.
      .where(within(sql`(${value} || '')`))
      .orderBy(id)
      .execute();
  let chunk = await chunkFrom(ids.first);
  for (let first = ids.first + IDS_A_QUERY; first <= ids.last; first += IDS_A_QUERY) {
    // The next chunk is read while the caller works on this one. If that fails, it is thrown below.
    const next = chunkFrom(first);
    next.catch(() => undefined);
    await giveWay();
    yield chunk;
    chunk = await next;
  }
  yield chunk;
}
