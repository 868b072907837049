import { mkdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import type { Config } from '../../platform/config/config.ts';
import { OperatorError } from '../../platform/config/operator-error.ts';
import { connectSqlite, SQLITE_FILE, using } from '../../platform/database/connect.ts';
import { copyDatabase } from '../../platform/database/copy-database.ts';
import { formatOf, migrate } from '../../platform/database/migrate.ts';
import type { Database } from '../../platform/database/tables.ts';
import { FILES_AT_ONCE, requireStored } from '../../platform/files/copy-files.ts';
import { chunksOfFile, diskStore } from '../../platform/files/disk-store.ts';
import { checksumOf, type FileKey, type FileStore } from '../../platform/files/file-store.ts';
import { type Entry, pack, unpack } from './archive.ts';
import { backupKey, DRAFT_SUFFIX } from './backup-files.ts';
import { removeLeftovers } from './leftovers.ts';
import { isPicture, type PictureKey } from './manifest.ts';
import { withWorkFolder } from './work-folder.ts';

interface Source {
  db: Database;
  config: Config;
  /** Where the pictures are. */
  files: FileStore;
}

async function snapshot({ db, config }: Source, format: string, file: string): Promise<void> {
  if (!config.databaseUrl) {
    await sql`vacuum into ${file}`.execute(db);
    return;
  }
  await using(connectSqlite(file), async (copy) => {
    await migrate(copy, 'sqlite', format);
    // A write-ahead log would hold a second copy of every row until the end.
    await sql`pragma journal_mode = delete`.execute(copy);
    await copyDatabase(db, 'postgres', copy);
  });
}

async function openPicture(files: FileStore, name: PictureKey): Promise<Entry> {
  const file = await files.open(name);
  if (!file) throw new OperatorError(`${files.placeOf(name)} was removed during the backup. Try again.`);
  return { name, ...file };
}

async function* entriesOf(database: string, files: FileStore): AsyncGenerator<Entry> {
  const { size, mtime } = await stat(database);
  yield { name: SQLITE_FILE, size, modified: mtime, chunks: chunksOfFile(database) };
  // Pictures are listed after the snapshot. Each is stored before the part that shows it and is never removed,
  // so the list has every picture that the snapshot needs.
  const names = (await files.list('images'))
    .map(({ name }) => `images/${name}`)
    .filter(isPicture)
    .filter((name) => name.endsWith('.webp'));
  for (let start = 0; start < names.length; start += FILES_AT_ONCE)
    yield* await Promise.all(
      names.slice(start, start + FILES_AT_ONCE).map((name) => openPicture(files, name)),
    );
}

/** Packs the shop, reads the archive back, and only then has it kept. Gives the number of image files. */
async function writeChecked(
  source: Source,
  place: string,
  draftIn: (folder: string) => string,
  keep: (draft: string) => Promise<void>,
): Promise<number> {
  const format = await formatOf(source.db);
  if (!format) throw new OperatorError('There is no shop to back up. Check DATA_DIR and DATABASE_URL.');
  try {
    await removeLeftovers(source.config);
    return await withWorkFolder(source.config, async (folder) => {
      const [database, draft] = [join(folder, SQLITE_FILE), draftIn(folder)];
      await mkdir(dirname(draft), { recursive: true });
      try {
        await snapshot(source, format, database);
        await pack(entriesOf(database, source.files), draft);
        await rm(database);
        const pictures = await unpack({ name: place, chunks: chunksOfFile(draft) }, folder, {
          withPictures: false,
        });
        await keep(draft);
        return pictures.length;
      } finally {
        await rm(draft, { force: true });
      }
    });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    const isOfDisk = syscall || code === 'SQLITE_FULL';
    throw isOfDisk ? new OperatorError(`Cannot write the backup ${place} (${code}).`) : error;
  }
}

/** Safe while the shop runs. The file appears only once it has been checked. Gives the number of image files. */
export function writeBackup(source: Source, file: string): Promise<number> {
  return writeChecked(
    source,
    file,
    () => file + DRAFT_SUFFIX,
    (draft) => rename(draft, file),
  );
}

/** The same, among the shop's own backups, which are in the bucket if it has one. */
export function storeBackup(source: Source, key: FileKey): Promise<number> {
  const { config, files } = source;
  if (!config.bucket) return writeBackup(source, files.placeOf(key));
  return writeChecked(
    source,
    files.placeOf(key),
    (folder) => join(folder, 'backup.tar.gz'),
    async (draft) => {
      await files.write(key, chunksOfFile(draft));
      await requireStored(files, key, await checksumOf(chunksOfFile(draft)));
    },
  );
}

/** It is of this disk and stays on it, so that an upgrade never waits for a bucket. Migrations change no picture. */
export async function backUpBeforeUpgrade(db: Database, config: Config, format: string): Promise<void> {
  const files = diskStore(config.dataDir);
  await writeBackup({ db, config, files }, files.placeOf(backupKey(`before-${format}`)));
}
