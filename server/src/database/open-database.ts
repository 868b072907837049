import { join } from 'node:path';
import { type Dialect, Kysely, sql } from 'kysely';
import type { Config } from '../config/config.ts';
import type { Log } from '../config/log.ts';
import { OperatorError } from '../config/operator-error.ts';
import { migrate } from './migrate.ts';
import type { Database, Tables } from './tables.ts';

async function dialectFor({ databaseUrl, dataDir }: Config, log: Log): Promise<Dialect> {
  return databaseUrl
    ? (await import('./postgres.ts')).postgresDialect(databaseUrl, log)
    : (await import('./sqlite.ts')).sqliteDialect(join(dataDir, 'shop.sqlite'));
}

export async function openDatabase(config: Config, log: Log): Promise<Database> {
  const db = new Kysely<Tables>({ dialect: await dialectFor(config, log) });
  try {
    await sql`select 1`.execute(db);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const setting = config.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR';
    throw new OperatorError(`Cannot open the database (${message || code}). Check ${setting}.`);
  }
  await migrate(db, config.databaseUrl ? 'postgres' : 'sqlite');
  return db;
}
