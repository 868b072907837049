import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unpack } from '../office/backups/archive.ts';
import { removePartialFiles, withIncomingFolder } from '../office/backups/leftovers.ts';
import { replaceDatabase, requireReplaceable } from '../office/backups/replace-database.ts';
import { OperatorError } from '../platform/config/operator-error.ts';
import { SQLITE_FILE } from '../platform/database/connect.ts';
import { checkBucket } from '../platform/files/check-bucket.ts';
import { forEachAtOnce } from '../platform/files/copy-files.ts';
import { chunksOfFile } from '../platform/files/disk-store.ts';
import type { Chunks, FileKey, FileStore } from '../platform/files/file-store.ts';
import { openFiles } from '../platform/files/open-files.ts';
import { readConfig } from '../read-config.ts';

/** A file on this machine, or else one of the shop's own backups, by its name or as `backups` lists it. */
async function openBackup(files: FileStore, name: string): Promise<Chunks> {
  if (existsSync(name)) return chunksOfFile(name);
  const key: FileKey = `backups/${basename(name)}`;
  const stored = [basename(name), key, files.placeOf(key)].includes(name) && (await files.open(key));
  if (stored) return stored.chunks;
  throw new OperatorError(
    `There is no backup ${name}. The command "backups" lists those in ${files.placeOf('backups/')}`,
  );
}

export async function restore(name: string, { force = false }: { force?: boolean }): Promise<void> {
  const config = readConfig(process.env);
  const files = await openFiles(config);
  const chunks = await openBackup(files, name);
  const pictures = await withIncomingFolder(config, async (folder) => {
    await requireReplaceable(config, force);
    await checkBucket({ config, files });
    await removePartialFiles(config);
    const keys = await unpack({ name, chunks }, folder, { withPictures: true });
    // The pictures go first. They are named by their content, so the old shop comes to no harm if the rest fails.
    await forEachAtOnce(keys, (key) => files.write(key, chunksOfFile(join(folder, key))));
    await replaceDatabase(config, join(folder, SQLITE_FILE), force);
    return keys.length;
  });
  console.log(`Restored the database and ${pictures} image files.`);
}
