import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, symlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import type { Config } from '../../platform/config/config.ts';
import { OperatorError } from '../../platform/config/operator-error.ts';
import { connectSqlite, SQLITE_FILE, using } from '../../platform/database/connect.ts';
import { copyDatabase } from '../../platform/database/copy-database.ts';
import { formatOf, migrate } from '../../platform/database/migrate.ts';
import type { Database } from '../../platform/database/tables.ts';
import { pack, unpack, withWorkFolder } from './archive.ts';
import { DRAFT_SUFFIX } from './backup-files.ts';
import { removeLeftovers } from './leftovers.ts';

async function snapshot(db: Database, config: Config, file: string): Promise<void> {
  const format = await formatOf(db);
  if (!format) throw new OperatorError('There is no shop to back up. Check DATA_DIR and DATABASE_URL.');
  if (!config.databaseUrl) {
    await sql`vacuum into ${file}`.execute(db);
    return;
  }
  await using(connectSqlite(file), async (copy) => {
    await migrate(copy, 'sqlite', format);
    await copyDatabase(db, 'postgres', copy);
  });
}

async function linkImages(config: Config, folder: string): Promise<string[]> {
  const images = join(config.dataDir, 'images');
  if (!existsSync(images)) return [];
  await symlink(images, join(folder, 'images'), 'junction');
  return (await readdir(images)).filter((name) => name.endsWith('.webp')).map((name) => `images/${name}`);
}

async function writeChecked(db: Database, config: Config, file: string): Promise<number> {
  const draft = file + DRAFT_SUFFIX;
  await mkdir(dirname(file), { recursive: true });
  try {
    await withWorkFolder(config, async (folder) => {
      await snapshot(db, config, join(folder, SQLITE_FILE));
      // Pictures are listed after the snapshot. Each is stored before the part that shows it and is never
      // removed, so the list has every picture that the snapshot needs.
      await pack(folder, [SQLITE_FILE, ...(await linkImages(config, folder))], draft);
    });
    const names = await withWorkFolder(config, (folder) => unpack(draft, folder));
    await rename(draft, file);
    return names.length - 1;
  } finally {
    await rm(draft, { force: true });
  }
}

/** Safe while the shop runs. The file appears only once it has been read back and checked. Gives the number of image files. */
export async function writeBackup(db: Database, config: Config, file: string): Promise<number> {
  try {
    await removeLeftovers(config);
    return await writeChecked(db, config, file);
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw syscall ? new OperatorError(`Cannot write the backup ${file} (${code}).`) : error;
  }
}
