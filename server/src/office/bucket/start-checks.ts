import { opendir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../../platform/config/config.ts';
import { BucketError } from '../../platform/files/bucket-error.ts';
import { checkBucket } from '../../platform/files/check-bucket.ts';
import { unlessMissing } from '../../platform/files/disk-store.ts';
import { openFiles } from '../../platform/files/open-files.ts';
import { createdAt, hasMilestone, reachMilestone } from '../../platform/settings/milestones.ts';
import type { Shop } from '../../platform/shop.ts';
import { listBackups } from '../backups/backup-files.ts';

async function hasPicturesOnDisk({ dataDir }: Config): Promise<boolean> {
  for await (const { name } of (await opendir(join(dataDir, 'images')).catch(unlessMissing)) ?? [])
    if (name.endsWith('.webp')) return true;
  return false;
}

async function hasBackupsOfAnotherShop({ db, files }: Shop): Promise<boolean> {
  const [oldest] = await listBackups(files);
  // A backup's name has no milliseconds.
  return oldest !== undefined && oldest.madeAt + 1000 < (await createdAt(db));
}

async function warnOfMistakes(shop: Shop): Promise<void> {
  const { config, log } = shop;
  if (await hasPicturesOnDisk(config))
    log.warn('Pictures are served from the bucket alone, and DATA_DIR still has some. Run move-to-bucket.');
  if (await hasBackupsOfAnotherShop(shop)) {
    log.warn(
      'The bucket has backups that are older than this shop, whose own daily backups will replace them. ' +
        'Restore one of them, or give this shop another S3_PREFIX.',
    );
  }
}

/**
 * Opens a shop once its bucket, if it has one, has been tried. A wrong setting stops the start. So does a bucket that
 * cannot be reached, unless the shop has used one before: an outage must not keep a restarted shop from taking orders.
 */
export async function openWithBucket(config: Config, open: () => Promise<Shop>): Promise<Shop> {
  if (!config.bucket) return open();
  const outage = await checkBucket({ config, files: await openFiles(config) }).catch((error: unknown) => {
    if (error instanceof BucketError && error.isOutage) return error;
    throw error;
  });
  const shop = await open();
  if (!outage) {
    await reachMilestone(shop.db, 'bucket');
    // The store has logged the cause of a failure here.
    await warnOfMistakes(shop).catch(() => undefined);
  } else if (await hasMilestone(shop.db, 'bucket')) {
    shop.log.error(`${outage.message} Pictures, imports and backups will fail until it is back.`);
  } else {
    await shop.db.destroy();
    throw outage;
  }
  return shop;
}
