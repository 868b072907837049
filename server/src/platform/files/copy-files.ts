import { OperatorError } from '../config/operator-error.ts';
import { checksumOf, type FileKey, type FileStore } from './file-store.ts';

/** Enough to hide the time that each call to a bucket, or each flush of a disk, takes. */
export const FILES_AT_ONCE = 8;

/** Works on several items at once. After a failure it starts no more, and waits for those under way. */
export async function forEachAtOnce<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const waiting = items.values();
  const failures: unknown[] = [];
  async function lane(): Promise<void> {
    for (const item of waiting) {
      if (failures.length > 0) return;
      await work(item).catch((error: unknown) => failures.push(error));
    }
  }
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, lane));
  if (failures.length > 0) throw failures[0];
}

/** Undefined if there is no such file. */
export async function storedChecksum(files: FileStore, key: FileKey): Promise<string | undefined> {
  const file = await files.open(key);
  return file && checksumOf(file.chunks);
}

/** Reads a file back after it was written, and removes it unless it has this checksum. */
export async function requireStored(files: FileStore, key: FileKey, checksum: string): Promise<void> {
  if ((await storedChecksum(files, key)) === checksum) return;
  await files.remove(key);
  throw new OperatorError(`${files.placeOf(key)} was not the same when it was read back. Try again.`);
}
