import { createHash } from 'node:crypto';
import { closeSync, createWriteStream, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { Header, Parser, type ReadEntry } from 'tar';
import { OperatorError } from '../../platform/config/operator-error.ts';
import { connectSqlite, SQLITE_FILE, using } from '../../platform/database/connect.ts';
import { formatOf } from '../../platform/database/migrate.ts';
import type { Chunks, OpenFile } from '../../platform/files/file-store.ts';
import {
  type Checksums,
  isExpected,
  isPicture,
  MANIFEST,
  type PictureKey,
  readManifest,
} from './manifest.ts';

// A backup is a .tar.gz of shop.sqlite, images/ and a manifest with the SHA-256 of each, also for a PostgreSQL
// shop. It is written and read a chunk at a time, so its size does not matter to memory.

export type Entry = OpenFile & { name: string };

const BLOCK = 512;
/** How much is unzipped at once. A database can grow tenfold or more in that step. */
const SLICE = 64 * 1024;

async function* blocksOf(
  { name, size, modified, chunks }: Entry,
  checksums: Checksums,
): AsyncGenerator<Buffer> {
  const header = Buffer.alloc(BLOCK);
  new Header({ path: name, size, mtime: modified, mode: 0o644, type: 'File' }).encode(header);
  yield header;
  const hash = createHash('sha256');
  for await (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
  checksums[name] = hash.digest('hex');
  yield Buffer.alloc((BLOCK - (size % BLOCK)) % BLOCK);
}

async function* tarOf(entries: AsyncIterable<Entry>): AsyncGenerator<Buffer> {
  const files: Checksums = {};
  for await (const entry of entries) yield* blocksOf(entry, files);
  const manifest = Buffer.from(JSON.stringify({ files }, null, 2));
  yield* blocksOf({ name: MANIFEST, size: manifest.length, modified: new Date(), chunks: [manifest] }, {});
  yield Buffer.alloc(2 * BLOCK);
}

export async function pack(entries: AsyncIterable<Entry>, file: string): Promise<void> {
  // Only its owner may read the file, because it holds customers' details.
  const target = createWriteStream(file, { fd: openSync(file, 'w', 0o600), flush: true });
  await pipeline(tarOf(entries), createGzip({ level: 1, chunkSize: 64 * 1024 }), target);
}

/** Writes the wanted files into the folder, and gives the checksum of every file. */
async function extract(
  archive: Chunks,
  folder: string,
  isWanted: (name: string) => boolean,
): Promise<Checksums> {
  const found: Checksums = {};
  let writing: number | undefined;
  function closeFile(): void {
    if (writing !== undefined) closeSync(writing);
    writing = undefined;
  }

  function onReadEntry(entry: ReadEntry): void {
    const path = join(folder, entry.path);
    const hash = createHash('sha256');
    if (isWanted(entry.path)) {
      mkdirSync(dirname(path), { recursive: true });
      writing = openSync(path, 'w');
    }
    entry.on('end', () => {
      closeFile();
      found[entry.path] = hash.digest('hex');
    });
    entry.on('data', (chunk) => {
      hash.update(chunk);
      if (writing !== undefined) writeFileSync(writing, chunk);
    });
  }

  // The parser and the writes are synchronous, so nothing piles up, and nothing is still written after an error.
  const filter = (path: string, entry: object): boolean =>
    isExpected(path) && 'type' in entry && entry.type === 'File';
  const parser = new Parser({ strict: true, filter, onReadEntry });
  let failure: unknown;
  parser.on('error', (error) => {
    failure ??= error;
  });
  try {
    for await (const chunk of archive) {
      for (let start = 0; start < chunk.length && !failure; start += SLICE)
        parser.write(chunk.subarray(start, start + SLICE));
      if (failure) throw failure;
    }
    parser.end();
    if (failure) throw failure;
    return found;
  } finally {
    closeFile();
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

/**
 * Checks every file of a backup and the database in it, which it unpacks into the folder. It unpacks the pictures
 * too if they are wanted. Gives the pictures' names.
 */
export async function unpack(
  { name, chunks }: { name: string; chunks: Chunks },
  folder: string,
  { withPictures }: { withPictures: boolean },
): Promise<PictureKey[]> {
  try {
    const found = await extract(chunks, folder, (path) => withPictures || !isPicture(path));
    if (!found[MANIFEST]) throw new Error('it has no list of its files');
    const listed = await readManifest(folder);
    for (const path of new Set([SQLITE_FILE, ...Object.keys(listed)]))
      if (!found[path] || found[path] !== listed[path]) throw new Error(`${path} is damaged`);
    await checkDatabase(join(folder, SQLITE_FILE));
    return Object.keys(listed).filter(isPicture);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (error instanceof OperatorError) throw error;
    if (code === 'ENOSPC') throw new OperatorError(`The disk of DATA_DIR has no room to unpack ${name}.`);
    throw new OperatorError(`${name} is not a whole backup: ${message}.`);
  }
}
