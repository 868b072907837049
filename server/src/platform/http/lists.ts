import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { type Expression, type SqlBool, sql } from 'kysely';
import { giveWay } from '../database/give-way.ts';
import { inChunks } from '../database/in-chunks.ts';
import { rowId } from '../database/values.ts';
import type { ListQuery } from './list-query.ts';
import { rangeOf } from './list-query.ts';
import { type PagedRows, readPage } from './read-page.ts';

const CHUNK = 250;

export interface List<DB, Table extends keyof DB, Row extends { id: number }, Sort extends string, Item>
  extends PagedRows<DB, Table, Row> {
  /** The column or expression behind each sort field. */
  sorts: Record<Sort, string | Expression<unknown>>;
  /** The direction of the id, when no sort is asked for. */
  direction: 'asc' | 'desc';
  view(rows: Row[]): Item[] | Promise<Item[]>;
}

/** Views the rows a few at a time, so that a long page holds up no other request. */
async function jsonOf<Row, Item>(
  rows: Row[],
  view: (rows: Row[]) => Item[] | Promise<Item[]>,
): Promise<string[]> {
  const items: string[] = [];
  for await (const chunk of inChunks(rows))
    for (const item of await view(chunk)) items.push(JSON.stringify(item));
  return items;
}

async function* jsonArray(chunks: AsyncIterable<string[]>): AsyncGenerator<string> {
  let before = '[';
  for await (const items of chunks) {
    if (items.length === 0) continue;
    yield before + items.join();
    before = ',';
  }
  yield before === '[' ? '[]' : ']';
}

/** Streams a whole list. The next rows are asked for only when the caller has taken the last. */
export function sendChunks<Row, Item>(
  reply: FastifyReply,
  chunks: AsyncIterable<Row[]>,
  view: (rows: Row[]) => Item[] | Promise<Item[]>,
): never {
  async function* items(): AsyncGenerator<string[]> {
    for await (const rows of chunks) yield jsonOf(rows, view);
  }
  return reply
    .type('application/json')
    .send(Readable.from(jsonArray(items()), { objectMode: false })) as never;
}

async function* everything<DB, Table extends keyof DB, Row extends { id: number }, Item>(
  list: Omit<List<DB, Table, Row, never, Item>, 'sorts'>,
): AsyncGenerator<Row[]> {
  const id = sql.ref(`${list.table}.id`);
  const beyond = sql.raw(list.direction === 'asc' ? '>' : '<');
  let last: Row | undefined;
  for (;;) {
    const rest = last ? list.rows.where(sql<SqlBool>`${id} ${beyond} ${last.id}`) : list.rows;
    const rows: Row[] = await rest.orderBy(id, list.direction).limit(CHUNK).execute();
    yield rows;
    if (rows.length < CHUNK) return;
    last = rows.at(-1);
    // SQLite's queries are synchronous, so without this pause a long list would hold up every other request.
    await giveWay();
  }
}

export async function sendEverything<DB, Table extends keyof DB, Row extends { id: number }, Item>(
  reply: FastifyReply,
  list: Omit<List<DB, Table, Row, never, Item>, 'sorts'>,
): Promise<never> {
  return sendChunks(reply, everything(list), list.view);
}

export function sendPage(
  reply: FastifyReply,
  name: string,
  json: string,
  { first, count, total }: { first: number; count: number; total: number },
): never {
  const span = count > 0 ? `${first}-${first + count - 1}` : '*';
  // @fastify/compress skips answers with a Content-Range, which it takes for a range of bytes, unless it is
  // called.
  reply.header('content-range', `${name} ${span}/${total}`).type('application/json').compress(json);
  return reply as never;
}

/** Answers one page of a list that is all in memory. */
export function sendPageOf(
  reply: FastifyReply,
  name: string,
  all: object[],
  query: { range?: [number, number] },
): never {
  const [first, last] = rangeOf(query);
  const page = all.slice(first, last + 1);
  return sendPage(reply, name, JSON.stringify(page), { first, count: page.length, total: all.length });
}

/** Answers one page with Content-Range or, when nothing is asked for, streams the whole list. */
export async function sendList<
  DB,
  Table extends keyof DB,
  Row extends { id: number },
  Sort extends string,
  Item,
>(
  reply: FastifyReply,
  { range, sort, filter }: ListQuery<Sort, object & { q?: string }>,
  list: List<DB, Table, Row, Sort, Item>,
): Promise<never> {
  if (!range && !sort && !filter) return sendEverything(reply, list);

  const id = sql.ref(`${list.table}.id`);
  const ids = filter?._id ?? filter?.id;
  const rows = ids
    ? list.rows.where(sql<SqlBool>`${id} in (${sql.join([0, ...ids.map(rowId)])})`)
    : list.rows;
  const direction = sort ? (sort[1] === 'ASC' ? 'asc' : 'desc') : list.direction;
  const key: string | Expression<unknown> | undefined = sort && list.sorts[sort[0] as Sort];
  const [first, last] = rangeOf({ range });
  const { page, total } = await readPage(
    { ...list, rows },
    {
      first,
      last,
      direction,
      key: typeof key === 'string' ? sql.ref(key) : key,
      isSearch: Boolean(filter?.q),
    },
  );

  const items = await jsonOf(page, list.view);
  return sendPage(reply, list.table, `[${items.join()}]`, { first, count: items.length, total });
}
