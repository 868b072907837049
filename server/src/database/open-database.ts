import { backupFile } from '../backups/backup-files.ts';
import type { Config } from '../config/config.ts';
import type { Log } from '../config/log.ts';
import { configuredEngine, connect } from './connect.ts';
import { formatOf, LATEST_FORMAT, migrate } from './migrate.ts';
import type { Database } from './tables.ts';

/** Opens the database and brings it up to date. SQLite is backed up first. */
export async function openDatabase(config: Config, log: Log): Promise<Database> {
  const db = await connect(config, log);
  try {
    const format = await formatOf(db);
    if (format === LATEST_FORMAT) return db;
    if (format && !config.databaseUrl) {
      const { writeBackup } = await import('../backups/write-backup.ts');
      await writeBackup(db, config, backupFile(config, `before-${LATEST_FORMAT}`));
    }
    await migrate(db, configuredEngine(config));
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
