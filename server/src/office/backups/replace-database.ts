import { existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { sql } from 'kysely';
import type { Config } from '../../platform/config/config.ts';
import { createLog } from '../../platform/config/log.ts';
import { OperatorError } from '../../platform/config/operator-error.ts';
import { connect, connectSqlite, sqliteFile, using } from '../../platform/database/connect.ts';
import { copyDatabase } from '../../platform/database/copy-database.ts';
import { formatOf, migrate } from '../../platform/database/migrate.ts';
import { backupFile, backupFolder } from './backup-files.ts';

function refuseToOverwrite(where: string): OperatorError {
  return new OperatorError(`${where} already holds a shop. Add --force to replace it.`);
}

function stillRunning(): OperatorError {
  return new OperatorError('The shop is running. Stop it first.');
}

export async function requireSqliteStopped(file: string): Promise<void> {
  if ((await import('../../platform/database/sqlite.ts')).isInUse(file)) throw stillRunning();
}

/** The old file is kept among the backups as it is, since it may be too damaged to back up. */
async function replaceSqlite(config: Config, source: string, force: boolean): Promise<void> {
  const file = sqliteFile(config);
  if (existsSync(file) && !force) throw refuseToOverwrite(config.dataDir);
  await requireSqliteStopped(file);
  await mkdir(backupFolder(config), { recursive: true });
  const kept = backupFile(config, 'replaced').replace(/tar\.gz$/, 'sqlite');
  for (const suffix of ['', '-wal', '-shm'])
    if (existsSync(file + suffix)) await rename(file + suffix, kept + suffix);
  await rename(source, file);
}

/** Gives the number of rows. */
export function copyIntoPostgres(config: Config, source: string, force: boolean): Promise<number> {
  return using(connect(config, createLog(config)), async (target) => {
    const hasShop =
      (await formatOf(target)) && (await target.selectFrom('milestones').selectAll().executeTakeFirst());
    if (hasShop && !force) throw refuseToOverwrite('The PostgreSQL database');
    const others = await sql`
      select 1 from pg_stat_activity
      where datname = current_database() and application_name = current_setting('application_name') and pid <> pg_backend_pid()`.execute(
      target,
    );
    if (others.rows.length) throw stillRunning();

    await migrate(target, 'postgres');
    const rows = await using(connectSqlite(source), async (from) => {
      await formatOf(from);
      await migrate(from, 'sqlite');
      return copyDatabase(from, 'sqlite', target);
    });
    await sql`analyze`.execute(target);
    return rows;
  });
}

/** Makes a checked SQLite file the shop's database, on either engine. */
export async function replaceDatabase(config: Config, source: string, force: boolean): Promise<void> {
  await (config.databaseUrl ? copyIntoPostgres : replaceSqlite)(config, source, force);
}
