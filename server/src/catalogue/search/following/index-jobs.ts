import type { Job } from '../../../platform/jobs/jobs.ts';
import type { Shop } from '../../../platform/shop.ts';
import { stampOf } from '../blocks/stamps.ts';
import { FEWEST_STORED, storeBlock, storedStamps } from '../blocks/stored-blocks.ts';
import { completeIndex, currentFollower, followerOf } from '../current-index.ts';
import { currentStock } from '../current-stock.ts';
import { textOrder } from '../text-order.ts';
import type { Follower } from './follower.ts';

/** About a second of a start. While an import goes on, blocks are stored only after so many parts. */
const MOST_UNSTORED = 15_000;

/** The revision at the job's last run, and at the last run that stored all changes. */
const progress = new WeakMap<Follower, { seen: number; stored: number }>();

/** Reads ahead, so that the first search after a start or an import does not have to. */
async function followCatalogue({ db }: Shop): Promise<void> {
  await completeIndex(db);
}

async function followStock({ db }: Shop): Promise<void> {
  await currentStock(db);
}

/** The first sort by name takes a large catalogue most of a second, which no shopper should wait for. */
async function sortNames({ db }: Shop): Promise<void> {
  const { isLoaded, index } = followerOf(db);
  if (isLoaded) await textOrder(index, 'nameOrder');
}

/** Stores the blocks that have changed, once the catalogue has stayed the same from one run to the next. */
export async function storeIndex({ db }: Shop, stopping: AbortSignal): Promise<void> {
  const follower = await currentFollower(db);
  const { revision, unstored, index } = follower;
  const { seen = -1, stored = -1 } = progress.get(follower) ?? {};
  progress.set(follower, { seen: revision, stored });
  const isDue = unstored >= MOST_UNSTORED || (revision === seen && (revision !== stored || unstored > 0));
  if (!isDue || index.parts.size <= FEWEST_STORED) return;

  const stamps = await storedStamps(db);
  for (const block of index.parts.blocks) {
    if (stopping.aborted) return;
    if (block && stamps.get(block.number) !== stampOf(block)) await storeBlock(db, block);
  }
  follower.unstored -= unstored;
  progress.set(follower, { seen: revision, stored: revision });
}

export const SEARCH_JOBS: Job[] = [
  { every: 250, run: followCatalogue },
  { every: 1000, run: followStock },
  { every: 2000, run: storeIndex },
  { every: 5000, run: sortNames },
];
