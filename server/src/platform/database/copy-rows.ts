import { CompiledQuery, sql } from 'kysely';
import type { Engine } from './column-types.ts';
import type { Transaction } from './tables.ts';

export type Row = Record<string, unknown>;

/** Keeps a statement under PostgreSQL's limit on parameters. */
const MOST_ROWS = 500;
/** Some tables have rows of a megabyte, such as an import's plan. */
const MOST_BYTES = 2_000_000;

function bytesIn(row: Row): number {
  let bytes = 0;
  for (const value of Object.values(row))
    bytes += typeof value === 'string' || value instanceof Uint8Array ? value.length : 8;
  return bytes;
}

async function* sqliteChunks(rows: AsyncIterable<Row>): AsyncGenerator<Row[]> {
  let chunk: Row[] = [];
  let bytes = 0;
  for await (const row of rows) {
    bytes += bytesIn(row);
    if (chunk.push(row) < MOST_ROWS && bytes < MOST_BYTES) continue;
    yield chunk;
    chunk = [];
    bytes = 0;
  }
  if (chunk.length) yield chunk;
}

/** Reads a whole table in chunks, none of which is large. */
export async function* chunksOf(trx: Transaction, engine: Engine, table: string): AsyncGenerator<Row[]> {
  const everything = trx.selectFrom(sql.table(table).as('copied')).selectAll().$castTo<Row>();
  if (engine === 'sqlite') return yield* sqliteChunks(everything.stream());

  await sql`declare copying cursor for ${everything}`.execute(trx);
  // A cursor is asked for a number of rows, so that number starts small and follows the largest row so far.
  let largest = 1;
  for (let count = 1; ; count = Math.min(2 * count, MOST_ROWS, Math.ceil(MOST_BYTES / largest))) {
    const { rows } = await sql<Row>`fetch ${sql.lit(count)} from copying`.execute(trx);
    if (rows.length === 0) break;
    largest = Math.max(largest, ...rows.map(bytesIn));
    yield rows;
  }
  await sql`close copying`.execute(trx);
}

/** The statements are written by hand, because building them from millions of values takes most of a copy's time. */
export async function insertChunk(
  trx: Transaction,
  engine: Engine,
  table: string,
  rows: Row[],
): Promise<void> {
  const columns = Object.keys(rows[0] as Row);
  const names = sql.join(columns.map((column) => sql.id(column)));
  const start = sql`insert into ${sql.table(table)} (${names}) values `.compile(trx).sql;
  if (engine === 'postgres') {
    let place = 0;
    const places = rows.map(() => `(${columns.map(() => `$${++place}`)})`);
    await trx.executeQuery(CompiledQuery.raw(start + places, rows.flatMap(Object.values)));
    return;
  }
  // A row at a time: the connection keeps its statements, and one for a whole chunk takes megabytes.
  const statement = CompiledQuery.raw(`${start}(${columns.map(() => '?')})`);
  for (const row of rows) await trx.executeQuery({ ...statement, parameters: Object.values(row) });
}
