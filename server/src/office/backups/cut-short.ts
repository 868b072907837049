import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import type { Config } from '../../platform/config/config.ts';
import { OperatorError } from '../../platform/config/operator-error.ts';
import { sqliteFile } from '../../platform/database/connect.ts';
import type { Database } from '../../platform/database/tables.ts';
import { diskStore } from '../../platform/files/disk-store.ts';
import { hasMilestone } from '../../platform/settings/milestones.ts';
import { REPLACED } from './backup-files.ts';
import { workFolders } from './work-folder.ts';

// Where there is no shop, a start makes a new one. These checks stop it where a shop was on its way in.

/** An empty table that is there while PostgreSQL is being filled, so that other machines can tell too. */
const MARK = 'unfinished_restore';

function unfinished(toStartAnew: string): OperatorError {
  return new OperatorError(
    'There is no shop here yet, because a restore or a move has not finished. If it was cut short, run it again. ' +
      `To start an empty shop instead, ${toStartAnew}.`,
  );
}

function requireNoWorkFolder(config: Config): void {
  const folders = workFolders(config);
  if (folders.length > 0) throw unfinished(`remove ${folders.join(' and ')}`);
}

/** Must come before the database is opened, which would make its file. */
export async function requireSqliteWhole(config: Config): Promise<void> {
  const file = sqliteFile(config);
  if (existsSync(file)) return;
  const disk = diskStore(config.dataDir);
  const names = (await disk.list('backups')).map(({ name }) => name);
  const replaced = names
    .filter((name) => REPLACED.test(name))
    .sort()
    .at(-1);
  // An earlier release moved the old file away before it moved the new one in.
  if (replaced) {
    throw new OperatorError(
      `${file} is missing, perhaps because a restore was cut short. Run the restore again. ` +
        `Or, for the shop as it was before, rename ${disk.placeOf(`backups/${replaced}`)} to that name, ` +
        'and likewise its -wal file if it has one. To start an empty shop instead, use another DATA_DIR.',
    );
  }
  requireNoWorkFolder(config);
}

/** The database must have its tables. */
export async function requirePostgresWhole(db: Database, config: Config): Promise<void> {
  if (await hasMilestone(db, 'created')) return;
  const marks = await sql`select 1 where to_regclass(${MARK}) is not null`.execute(db);
  if (marks.rows.length > 0) throw unfinished('use a new database');
  requireNoWorkFolder(config);
}

export async function markedAsUnfinished<Result>(db: Database, fill: () => Promise<Result>): Promise<Result> {
  await sql`create table if not exists ${sql.id(MARK)} ()`.execute(db);
  const result = await fill();
  await sql`drop table ${sql.id(MARK)}`.execute(db);
  return result;
}
