import { now } from '../../platform/database/values.ts';
import { BucketError } from '../../platform/files/bucket-error.ts';
import { checkBucket } from '../../platform/files/check-bucket.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import type { Shop } from '../../platform/shop.ts';
import { claimLink, giveBack, recordCopy, recordFailure } from './claims.ts';
import type { CopyRow } from './copy-tables.ts';
import type { Fetcher } from './fetch-picture.ts';
import { swapCopies } from './swap-copies.ts';

/** How many pictures an instance fetches at once. */
const LANES = 4;
/** Copies are swapped in after each round, and not one by one, because every swap discards the lists in memory. */
const ROUND_MILLISECONDS = 20_000;
/** A picture that the process died over this often is given up, in case it was the cause. */
const MOST_ATTEMPTS = 3;

async function copyLink(shop: Shop, fetcher: Fetcher, claim: CopyRow, stopping: AbortSignal): Promise<void> {
  const { db } = shop;
  if (claim.attempts > MOST_ATTEMPTS)
    return recordFailure(db, claim, 'The shop was cut off each time that it worked on this picture.');
  try {
    const { prepareImage } = await import('../images/prepare-image.ts');
    const sizes = await prepareImage(await fetcher.fetch(claim.link, stopping), stopping);
    await recordCopy(db, claim, await shop.images.save(sizes));
  } catch (error) {
    if (stopping.aborted) return giveBack(db, claim);
    if (error instanceof Refusal) return recordFailure(db, claim, error.message);
    if (error instanceof BucketError) {
      await giveBack(db, claim);
      throw error;
    }
    const { code = 'see the log' } = error as NodeJS.ErrnoException;
    await recordFailure(db, claim, `The shop could not store the picture (${code}).`);
    // A full disk would fail them all, so the round ends here and the job logs the cause.
    throw error;
  }
}

async function copyRound(shop: Shop, stopping: AbortSignal): Promise<void> {
  // The libraries are loaded on first use, since most shops never copy a picture.
  const fetcher = (await import('./fetch-picture.ts')).pictureFetcher(shop.config.privatePictureAddresses);
  const end = performance.now() + ROUND_MILLISECONDS;
  async function lane(): Promise<void> {
    while (!stopping.aborted && performance.now() < end) {
      const claim = await claimLink(shop.db);
      if (!claim) return;
      await copyLink(shop, fetcher, claim, stopping);
    }
  }
  const lanes = await Promise.allSettled(Array.from({ length: LANES }, lane));
  fetcher.close();
  for (const each of lanes) if (each.status === 'rejected') throw each.reason;
}

/** Copies until no link is left that another instance does not have. */
export async function copyPictures(shop: Shop, stopping: AbortSignal): Promise<void> {
  const waiting = shop.db.selectFrom('picture_copies').select('id').where('status', '=', 'waiting').limit(1);
  for (;;) {
    await swapCopies(shop.db, stopping);
    if (stopping.aborted || !(await waiting.where('due_at', '<=', now()).executeTakeFirst())) return;
    // Otherwise the same pictures would be fetched again and again for as long as a bucket is down.
    await checkBucket(shop);
    await copyRound(shop, stopping);
  }
}

export const PICTURE_COPY_JOBS: Job[] = [{ every: 2000, run: copyPictures }];
