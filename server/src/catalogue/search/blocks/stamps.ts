import { type Expression, type SqlBool, sql } from 'kysely';
import type { Database } from '../../../platform/database/tables.ts';
import { BLOCK_SIZE, type Block, blockOf, FORMAT } from './block.ts';

// A stamp is the format and the sum of the revisions of a block's parts. Every change raises a revision, so a block
// with the same stamp as the database's parts is up to date, wherever it came from.

/** Revisions are times in milliseconds, and a number holds the sum of this many exactly. */
const EXACTLY_SUMMED = 256;

export function stampOf({ revisions }: Block): string {
  let sum = 0n;
  for (let first = 0; first < BLOCK_SIZE; first += EXACTLY_SUMMED) {
    let part = 0;
    for (let offset = first; offset < first + EXACTLY_SUMMED; offset++) part += revisions[offset] as number;
    sum += BigInt(part);
  }
  return `${FORMAT} ${sum}`;
}

export function isInBlock(number: number): Expression<SqlBool> {
  return sql`id between ${number * BLOCK_SIZE} and ${(number + 1) * BLOCK_SIZE - 1}`;
}

export async function readStamp(db: Database, number: number): Promise<string> {
  const { sum } = await db
    .selectFrom('parts')
    .select(sql<string>`cast(coalesce(sum(revision), 0) as text)`.as('sum'))
    .where(isInBlock(number))
    .executeTakeFirstOrThrow();
  return `${FORMAT} ${sum}`;
}

/** The ids, in order, whose revision in the block is not the database's. */
export async function differingIds(db: Database, { number, revisions }: Block): Promise<number[]> {
  const { pairs } = await db
    .selectFrom('parts')
    .select(sql<string | null>`string_agg(concat('[', id, ',', revision, ']'), ',')`.as('pairs'))
    .where(isInBlock(number))
    .executeTakeFirstOrThrow();
  const current = new Map<number, number>(JSON.parse(`[${pairs ?? ''}]`));
  const ids: number[] = [];
  for (let offset = 0, id = number * BLOCK_SIZE; offset < BLOCK_SIZE; offset++, id++)
    if (revisions[offset] !== (current.get(id) ?? 0)) ids.push(id);
  return ids;
}

export async function highestId(db: Database): Promise<number> {
  const highest = db.selectFrom('parts').select(({ fn }) => fn.max<number | null>('id').as('id'));
  return (await highest.executeTakeFirst())?.id ?? 0;
}

export function blocksUpTo(id: number): number[] {
  return Array.from({ length: blockOf(id) + 1 }, (_, number) => number);
}
