import type { Config } from '../config/config.ts';
import type { Log } from '../config/log.ts';
import { configuredEngine, connect } from './connect.ts';
import { formatOf, LATEST_FORMAT, migrate } from './migrate.ts';
import type { Database } from './tables.ts';

/** Opens the database and brings it up to date. `beforeUpgrade` runs if there is data to migrate. */
export async function openDatabase(
  config: Config,
  log: Log,
  beforeUpgrade: (db: Database, format: string) => Promise<void>,
): Promise<Database> {
  const db = await connect(config, log);
  try {
    const format = await formatOf(db);
    if (format === LATEST_FORMAT) return db;
    if (format) await beforeUpgrade(db, LATEST_FORMAT);
    await migrate(db, configuredEngine(config));
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
