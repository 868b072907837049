import { removeLeftovers, removePartialFiles } from '../office/backups/leftovers.ts';
import { isRunning } from '../office/backups/replace-database.ts';
import { withWorkFolder } from '../office/backups/work-folder.ts';
import { type Copying, copySharedFiles } from '../office/bucket/move-files.ts';
import type { Config } from '../platform/config/config.ts';
import { OperatorError } from '../platform/config/operator-error.ts';
import { checkBucket } from '../platform/files/check-bucket.ts';
import { diskStore } from '../platform/files/disk-store.ts';
import type { FileStore } from '../platform/files/file-store.ts';
import { openFiles } from '../platform/files/open-files.ts';
import { readConfig } from '../read-config.ts';

async function bothStores(): Promise<{ config: Config; disk: FileStore; bucket: FileStore }> {
  const config = readConfig(process.env);
  if (!config.bucket) {
    throw new OperatorError(
      'There is no bucket. Set S3_ENDPOINT, S3_BUCKET, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY.',
    );
  }
  const bucket = await openFiles(config);
  await checkBucket({ config, files: bucket });
  return { config, disk: diskStore(config.dataDir), bucket };
}

function showProgress(done: number, all: number): void {
  if (process.stderr.isTTY) process.stderr.write(`Copying: ${done} of ${all}\r`);
}

async function copy(from: FileStore, to: FileStore): Promise<Copying> {
  const copying = await copySharedFiles(from, to, showProgress).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall
      ? new OperatorError(`The copying stopped, and nothing is lost: ${error.message}`)
      : error;
  });
  const { verified, copied, different } = copying;
  console.log(`Copied and verified ${copied} files. ${verified.length - copied} were there already.`);
  for (const key of different)
    console.error(
      `${from.placeOf(key)} differs from ${to.placeOf(key)}. Remove the wrong one, and repeat this.`,
    );
  if (different.length > 0) process.exitCode = 1;
  return copying;
}

/** Removes nothing until all is copied, so after a kill the disk or the bucket has every file. */
export async function moveToBucket({ keep }: { keep?: boolean }): Promise<void> {
  const { config, disk, bucket } = await bothStores();
  const { verified, different } = await copy(disk, bucket);
  if (keep || different.length > 0 || verified.length === 0) return;
  // A shop that was started before the bucket was set still serves from the disk.
  if (await isRunning(config)) {
    console.log('The shop is running, so the disk keeps its files. Stop it and repeat this to remove them.');
    return;
  }
  for (const key of verified) await disk.remove(key);
  console.log(`Removed them from ${config.dataDir}. Start the shop with the S3_ settings.`);
}

export async function moveToDisk(): Promise<void> {
  const { config, disk, bucket } = await bothStores();
  await removeLeftovers(config, { mayLackShop: true });
  await removePartialFiles(config);
  // While there is a work folder, a half-written backup is not taken for a leftover.
  const { different } = await withWorkFolder(config, () => copy(bucket, disk));
  if (different.length === 0)
    console.log('Start the shop without the S3_ settings. The bucket is left as it was.');
}
