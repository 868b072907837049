import { type RawBuilder, sql } from 'kysely';
import { isSqlite } from './bulk.ts';
import type { Database } from './tables.ts';

/** A value that stays the same for as long as no process writes anything. PostgreSQL has none, and gives null. */
export function writeMark(db: Database): RawBuilder<string | null> {
  return isSqlite(db)
    ? sql`(select data_version || ' ' || total_changes() from pragma_data_version)`
    : sql`null`;
}
