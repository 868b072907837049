import { randomUUID } from 'node:crypto';
import type { Config } from '../config/config.ts';
import { BucketError } from './bucket-error.ts';
import { type FileKey, type FileStore, readStored } from './file-store.ts';

/** Tries all that the shop does with a bucket, if it has one. A file that a kill leaves goes with the old uploads. */
export async function checkBucket({ config, files }: { config: Config; files: FileStore }): Promise<void> {
  if (!config.bucket) return;
  const key: FileKey = `imports/check-${randomUUID()}`;
  // The list comes first, because some stores answer a write by making the bucket that is missing.
  await files.list('backups');
  await files.write(key, [Buffer.from(key)]);
  if (String(await readStored(files, key)) !== key)
    throw new BucketError(config.bucket, 'does not give back what was stored. Check S3_ENDPOINT.');
  await files.remove(key);
}
