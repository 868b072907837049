import { type RawBuilder, sql } from 'kysely';
import { isSqlite } from './bulk.ts';
import type { Database } from './tables.ts';

/**
 * A column to compare with a value that many rows have. Without statistics SQLite expects about ten such rows, so it
 * would fetch them all and sort them. The plus sign makes it follow the index of the sort instead.
 */
export function commonValueOf(db: Database, column: string): RawBuilder<string> {
  return sql`${sql.raw(isSqlite(db) ? '+' : '')}${sql.ref(column)}`;
}
