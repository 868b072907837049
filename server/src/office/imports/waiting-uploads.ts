import type { Config } from '../../platform/config/config.ts';
import { OperatorError } from '../../platform/config/operator-error.ts';
import { type FileKey, readStored } from '../../platform/files/file-store.ts';
import { openFiles } from '../../platform/files/open-files.ts';
import type { Shop } from '../../platform/shop.ts';

// An import's file waits in the store until it is applied, so that any instance can preview it again.

export function uploadKey(importId: number): FileKey {
  return `imports/${importId}`;
}

export async function readWaitingUpload(config: Config, importId: number): Promise<Buffer> {
  const bytes = await readStored(await openFiles(config), uploadKey(importId));
  if (!bytes) throw new OperatorError('The uploaded file is no longer there. Upload it again.');
  return bytes;
}

/** Never fails, because a file that stays is removed later with the old ones. */
export async function removeWaitingUpload({ files, log }: Shop, importId: number): Promise<void> {
  await files
    .remove(uploadKey(importId))
    .catch((err: unknown) => log.warn({ err }, 'An upload was not removed'));
}
