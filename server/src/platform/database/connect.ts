import { join } from 'node:path';
import { type Dialect, sql } from 'kysely';
import type { Config } from '../config/config.ts';
import type { Log } from '../config/log.ts';
import { OperatorError } from '../config/operator-error.ts';
import type { Engine } from './column-types.ts';
import { explainFailure } from './connect-advice.ts';
import { DatabaseWithReader, poolSource, type Source } from './reader.ts';
import type { Database } from './tables.ts';

export const SQLITE_FILE = 'shop.sqlite';

export function sqliteFile(config: Config): string {
  return join(config.dataDir, SQLITE_FILE);
}

export function configuredEngine(config: Config): Engine {
  return config.databaseUrl ? 'postgres' : 'sqlite';
}

async function connectBy(dialect: Dialect, source: Source, what: string): Promise<Database> {
  const db = new DatabaseWithReader(dialect, source);
  try {
    await sql`select 1`.execute(db);
  } catch (error) {
    throw new OperatorError(`Cannot open ${what}: ${explainFailure(error as Error)}`);
  }
  return db;
}

export async function connectSqlite(file: string): Promise<Database> {
  const { sqliteDialect } = await import('./sqlite.ts');
  const { sqliteSource } = await import('./sqlite-reader.ts');
  return connectBy(sqliteDialect(file), sqliteSource(file), `the database ${file}`);
}

/** Opens the shop's database as it is, without migrating it. */
export async function connect(config: Config, log: Log): Promise<Database> {
  if (!config.databaseUrl) return connectSqlite(sqliteFile(config));
  const dialect = (await import('./postgres.ts')).postgresDialect(config.databaseUrl, log);
  return connectBy(dialect, await poolSource(dialect), 'the database in DATABASE_URL');
}

/** Closes the database once the work is done. */
export async function using<Result>(
  opening: Promise<Database>,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = await opening;
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}
