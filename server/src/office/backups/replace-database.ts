import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Config } from '../../platform/config/config.ts';
import { createLog } from '../../platform/config/log.ts';
import { OperatorError } from '../../platform/config/operator-error.ts';
import { connect, connectSqlite, sqliteFile, using } from '../../platform/database/connect.ts';
import { copyDatabase } from '../../platform/database/copy-database.ts';
import { formatOf, migrate } from '../../platform/database/migrate.ts';
import { isInUse } from '../../platform/database/sqlite.ts';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { chunksOfFile, diskStore, flush } from '../../platform/files/disk-store.ts';
import { markedAsUnfinished } from './cut-short.ts';

function inPostgres<Result>(config: Config, work: (db: Database) => Promise<Result>): Promise<Result> {
  return using(connect(config, createLog(config)), work);
}

/** PostgreSQL lists a connection for a moment after it has ended, so this looks several times. */
async function hasOtherConnections(postgres: Database): Promise<boolean> {
  const others = sql`
    select 1 from pg_stat_activity
    where datname = current_database() and application_name = current_setting('application_name') and pid <> pg_backend_pid()`;
  for (let look = 0; look < 10; look++) {
    if ((await others.execute(postgres)).rows.length === 0) return false;
    await setTimeout(100);
  }
  return true;
}

export async function isRunning(config: Config): Promise<boolean> {
  return config.databaseUrl ? inPostgres(config, hasOtherConnections) : isInUse(sqliteFile(config));
}

export async function requireStopped(config: Config): Promise<void> {
  if (await isRunning(config)) throw new OperatorError('The shop is running. Stop it first.');
}

async function holdsShop(config: Config): Promise<boolean> {
  if (!config.databaseUrl) return existsSync(sqliteFile(config));
  return inPostgres(config, async (db) =>
    Boolean((await formatOf(db)) && (await db.selectFrom('milestones').selectAll().executeTakeFirst())),
  );
}

export async function requireReplaceable(config: Config, force: boolean): Promise<void> {
  if (!force && (await holdsShop(config))) {
    const where = config.databaseUrl ? 'The PostgreSQL database' : config.dataDir;
    throw new OperatorError(`${where} already holds a shop. Add --force to replace it.`);
  }
  await requireStopped(config);
}

/**
 * One rename swaps the files, so a kill leaves the old shop or the new one. The old file is first copied among the
 * backups as it is, since it may be too damaged to back up.
 */
async function replaceSqlite(config: Config, source: string): Promise<void> {
  const file = sqliteFile(config);
  const kept = `backups/replaced-${now().replaceAll(':', '-')}.sqlite` as const;
  // Checking that the shop is stopped has emptied the log into the file, unless the file is damaged or missing.
  for (const suffix of ['-wal', ''])
    if (existsSync(file + suffix))
      await diskStore(config.dataDir).write(`${kept}${suffix}`, chunksOfFile(file + suffix));
  await flush(source);
  await requireStopped(config);
  // SQLite would apply the old file's log to the new one.
  for (const suffix of ['-wal', '-shm']) await rm(file + suffix, { force: true });
  await rename(source, file);
  await flush(config.dataDir);
}

/** All the rows arrive in one transaction. Gives their number. */
export async function copyIntoPostgres(config: Config, source: string, force: boolean): Promise<number> {
  await requireReplaceable(config, force);
  return inPostgres(config, async (target) => {
    await formatOf(target);
    const rows = await markedAsUnfinished(target, async () => {
      await migrate(target, 'postgres');
      return using(connectSqlite(source), async (from) => {
        await formatOf(from);
        await migrate(from, 'sqlite');
        return copyDatabase(from, 'sqlite', target);
      });
    });
    await sql`analyze`.execute(target);
    return rows;
  });
}

/** Makes a checked SQLite file the shop's database, on either engine. */
export async function replaceDatabase(config: Config, source: string, force: boolean): Promise<void> {
  if (config.databaseUrl) {
    await copyIntoPostgres(config, source, force);
    return;
  }
  await requireReplaceable(config, force);
  await replaceSqlite(config, source);
}
