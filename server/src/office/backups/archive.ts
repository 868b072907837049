import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, mkdtemp, open, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { sql } from 'kysely';
import { create, extract } from 'tar';
import type { Config } from '../../platform/config/config.ts';
import { OperatorError } from '../../platform/config/operator-error.ts';
import { connectSqlite, SQLITE_FILE, using } from '../../platform/database/connect.ts';
import { formatOf } from '../../platform/database/migrate.ts';
import { WORK_PREFIX } from './backup-files.ts';

// A backup is a .tar.gz of shop.sqlite, images/ and a manifest with the SHA-256 of each, also for a PostgreSQL
// shop. tar runs synchronously, because its asynchronous form keeps writing after an error, into a folder being
// removed.

const MANIFEST = 'manifest.json';
const EXPECTED = /^(manifest\.json|shop\.sqlite|images\/[\w-]+\.\w+)$/;

async function checksumOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

/**
 * Lends a temporary folder. It is inside the data folder, because files cannot be renamed from one disk to
 * another.
 */
export async function withWorkFolder<Result>(
  config: Config,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  await mkdir(config.dataDir, { recursive: true, mode: 0o700 });
  const folder = await mkdtemp(join(config.dataDir, WORK_PREFIX));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function pack(folder: string, names: string[], file: string): Promise<void> {
  const files: Record<string, string> = {};
  for (const name of names) files[name] = await checksumOf(join(folder, name));
  await writeFile(join(folder, MANIFEST), JSON.stringify({ files }, null, 2));
  // Only its owner may read the file, because it holds customers' details.
  const archive = await open(file, 'w', 0o600);
  try {
    create({ sync: true, file, cwd: folder, gzip: { level: 1 }, portable: true, follow: true }, [
      MANIFEST,
      ...names,
    ]);
    await archive.sync();
  } finally {
    await archive.close();
  }
}

async function checkDatabase(file: string): Promise<void> {
  await using(connectSqlite(file), async (db) => {
    const [integrity] = (await sql<{ integrity_check: string }>`pragma integrity_check`.execute(db)).rows;
    if (integrity?.integrity_check !== 'ok') throw new Error(integrity?.integrity_check);
    if ((await sql`pragma foreign_key_check`.execute(db)).rows.length)
      throw new Error('some rows point at nothing');
    if (!(await formatOf(db))) throw new Error('its database is empty');
  });
}

/** Unpacks a backup and checks every file and the database in it. Gives the files' names. */
export async function unpack(file: string, folder: string): Promise<string[]> {
  try {
    extract({
      sync: true,
      file,
      cwd: folder,
      strict: true,
      filter: (path, entry) => EXPECTED.test(path) && 'type' in entry && entry.type === 'File',
    });
    const { files }: { files: Record<string, string> } = JSON.parse(
      await readFile(join(folder, MANIFEST), 'utf8'),
    );
    for (const name of new Set([SQLITE_FILE, ...Object.keys(files)])) {
      if (!EXPECTED.test(name) || (await checksumOf(join(folder, name))) !== files[name])
        throw new Error(`${name} is damaged`);
    }
    await checkDatabase(join(folder, SQLITE_FILE));
    return Object.keys(files);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`${file} is not a whole backup: ${(error as Error).message}.`);
  }
}
