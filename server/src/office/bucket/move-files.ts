import { forEachAtOnce, requireStored, storedChecksum } from '../../platform/files/copy-files.ts';
import type { FileKey, FileStore, Folder } from '../../platform/files/file-store.ts';

/** What instances share. The other files in these folders are one machine's work in progress, or its old databases. */
const SHARED: Record<Folder, RegExp> = { images: /\.webp$/, imports: /^\d+$/, backups: /\.tar\.gz$/ };

export interface Copying {
  /** The files that both stores now have, with the same bytes. */
  verified: FileKey[];
  /** How many of those the target did not have before. */
  copied: number;
  /** The target has other bytes under these names, which were left as they are. */
  different: FileKey[];
}

/** Copies what the target lacks, and reads every file back from it. A repeat goes on where a kill stopped it. */
export async function copySharedFiles(
  from: FileStore,
  to: FileStore,
  onProgress: (done: number, all: number) => void,
): Promise<Copying> {
  const keys: FileKey[] = [];
  for (const folder of Object.keys(SHARED) as Folder[])
    for (const { name } of await from.list(folder))
      if (SHARED[folder].test(name)) keys.push(`${folder}/${name}`);

  const copying: Copying = { verified: [], copied: 0, different: [] };
  async function copy(key: FileKey): Promise<void> {
    // A running shop may have removed an upload or an old backup since the list was made.
    const checksum = await storedChecksum(from, key);
    const there = await storedChecksum(to, key);
    const source = checksum && !there && (await from.open(key));
    if (source) {
      await to.write(key, source.chunks);
      await requireStored(to, key, checksum);
      copying.copied++;
    }
    if (source || (checksum && there === checksum)) copying.verified.push(key);
    else if (checksum && there) copying.different.push(key);
    onProgress(copying.verified.length, keys.length);
  }

  const isLarge = (key: FileKey): boolean => !key.startsWith('images/');
  await forEachAtOnce(
    keys.filter((key) => !isLarge(key)),
    copy,
  );
  // One at a time, because each holds a part or two in memory.
  for (const key of keys.filter(isLarge)) await copy(key);
  return copying;
}
