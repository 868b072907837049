import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { withIncomingFolder } from '../office/backups/leftovers.ts';
import { copyIntoPostgres, requireReplaceable, requireStopped } from '../office/backups/replace-database.ts';
import { OperatorError } from '../platform/config/operator-error.ts';
import { connectSqlite, SQLITE_FILE, sqliteFile, using } from '../platform/database/connect.ts';
import { readConfig } from '../read-config.ts';

export async function moveToPostgres(
  url: string | undefined,
  { force = false }: { force?: boolean },
): Promise<void> {
  const config = readConfig({ ...process.env, ...(url && { DATABASE_URL: url }) });
  const file = sqliteFile(config);
  if (!config.databaseUrl)
    throw new OperatorError('Give the postgres:// address to move to, or set DATABASE_URL.');
  if (!existsSync(file))
    throw new OperatorError(`There is no SQLite shop in ${config.dataDir}. Check DATA_DIR.`);
  // An order taken after the copy would be left behind.
  await requireStopped({ ...config, databaseUrl: undefined });

  const rows = await withIncomingFolder(config, async (folder) => {
    await requireReplaceable(config, force);
    const copy = join(folder, SQLITE_FILE);
    await using(connectSqlite(file), (db) => sql`vacuum into ${copy}`.execute(db));
    return copyIntoPostgres(config, copy, force);
  });
  console.log(`Moved ${rows} rows. Start the shop with DATABASE_URL set. ${file} is left as it was.`);
}
