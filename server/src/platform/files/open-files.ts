import type { Config } from '../config/config.ts';
import { diskStore } from './disk-store.ts';
import type { FileStore, Watch } from './file-store.ts';

/** The bucket if one is set, and otherwise the data folder. Only a bucket loads the libraries for one. */
export async function openFiles({ bucket, dataDir }: Config, watch?: Watch): Promise<FileStore> {
  return bucket ? (await import('./bucket-store.ts')).bucketStore(bucket, watch) : diskStore(dataDir);
}
