import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connectSqlite, SQLITE_FILE, using } from '../../src/platform/database/connect.ts';
import { migrate } from '../../src/platform/database/migrate.ts';

const newFolder = () => mkdtempSync(join(tmpdir(), 'shop-test-'));

async function migratedBytes() {
  const folder = newFolder();
  const file = join(folder, SQLITE_FILE);
  await using(connectSqlite(file), (db) => migrate(db, 'sqlite'));
  const bytes = readFileSync(file);
  rmSync(folder, { recursive: true });
  return bytes;
}

let migrated;

/** A data folder whose SQLite database has its tables and no shop yet. Copying it is quicker than migrating. */
export async function migratedDataFolder() {
  migrated ??= migratedBytes();
  const folder = newFolder();
  writeFileSync(join(folder, SQLITE_FILE), await migrated);
  return folder;
}
