import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileStore, ListedFile } from './file-store.ts';

/** Ends a file's name until all of it is written. */
export const PARTIAL_SUFFIX = '.tmp';

export function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** Opens the file only when it is read. */
export async function* chunksOfFile(path: string): AsyncGenerator<Buffer> {
  yield* createReadStream(path);
}

/** Waits until a file, or a folder's list of names, would survive a power cut. */
export async function flush(path: string): Promise<void> {
  // Windows flushes only what is open for writing, which a folder cannot be.
  if (process.platform === 'win32') return;
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

export function diskStore(dataDir: string): FileStore {
  const placeOf = (key: string): string => join(dataDir, key);
  return {
    placeOf,

    async open(key) {
      const found = await stat(placeOf(key)).catch(unlessMissing);
      return found && { size: found.size, modified: found.mtime, chunks: chunksOfFile(placeOf(key)) };
    },

    async write(key, chunks) {
      const folder = dirname(placeOf(key));
      const partial = join(folder, randomUUID() + PARTIAL_SUFFIX);
      // Only its owner may read a backup, because it holds customers' details.
      const mode = key.startsWith('backups/') ? 0o600 : 0o666;
      await mkdir(folder, { recursive: true });
      try {
        await writeFile(partial, chunks, { flush: true, mode });
        await rename(partial, placeOf(key));
      } catch (error) {
        await rm(partial, { force: true });
        throw error;
      }
    },

    remove: (key) => rm(placeOf(key), { force: true }),

    async list(folder) {
      const listed: ListedFile[] = [];
      for (const name of (await readdir(placeOf(folder)).catch(unlessMissing)) ?? []) {
        const found = await stat(join(dataDir, folder, name)).catch(unlessMissing);
        if (found?.isFile()) listed.push({ name, size: found.size, modified: found.mtime });
      }
      return listed;
    },
  };
}
