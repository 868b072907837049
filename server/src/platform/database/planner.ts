import { type RawBuilder, sql } from 'kysely';
import { isSqlite } from './bulk.ts';
import type { Database, Transaction } from './tables.ts';

/**
 * A column to compare with a value that many rows have. Without statistics SQLite expects about ten such rows, so it
 * would fetch them all and sort them. The plus sign makes it follow the index of the sort instead.
 */
export function commonValueOf(db: Database, column: string): RawBuilder<string> {
  return sql`${sql.raw(isSqlite(db) ? '+' : '')}${sql.ref(column)}`;
}

/**
 * For a transaction that finds all its rows by their keys. Until PostgreSQL has statistics of a table that is filling,
 * it reads all of it for a list of a hundred keys, which makes a long run of such transactions quadratic.
 */
export async function preferIndexes(trx: Transaction): Promise<void> {
  if (!isSqlite(trx)) await sql`set local enable_seqscan = off`.execute(trx);
}
