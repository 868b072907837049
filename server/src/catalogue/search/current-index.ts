import { perDatabase } from '../../platform/database/per-database.ts';
import type { Database } from '../../platform/database/tables.ts';
import { latestRevision } from '../parts/revision.ts';
import { BLOCK_SIZE } from './blocks/block.ts';
import { highestId } from './blocks/stamps.ts';
import type { CatalogueIndex } from './catalogue-index.ts';
import { Follower } from './following/follower.ts';

const stateOf = perDatabase((): { follower?: Follower } => ({}));

export function followerOf(db: Database): Follower {
  const state = stateOf(db);
  state.follower ??= new Follower(db);
  return state.follower;
}

export async function currentFollower(db: Database, latest?: number): Promise<Follower> {
  const known = followerOf(db);
  const { revision } = known;
  if (latest === revision) return known;
  const target = await latestRevision(db);
  // Revisions go back only when the database has lost commits, or a backup is restored.
  if (target < revision && followerOf(db) === known) stateOf(db).follower = new Follower(db);
  const follower = followerOf(db);
  if (follower.revision < target) await follower.reach(target);
  return follower;
}

/**
 * The index, with every edit that any instance has committed. Of a change to very many parts, some may still be to
 * come, because no shopper should wait for those. Never call it inside a transaction. A caller that has just read the
 * latest revision may pass it.
 */
export async function currentIndex(db: Database, latest?: number): Promise<CatalogueIndex> {
  return (await currentFollower(db, latest)).index;
}

/** The same with every change, however long that takes. */
export async function completeIndex(db: Database, latest?: number): Promise<CatalogueIndex> {
  const follower = await currentFollower(db, latest);
  await follower.finish();
  return follower.index;
}

/** What can do without the index should not wait for it while this is true. A small one is loaded in a moment. */
export async function isLargeIndexLoading(db: Database): Promise<boolean> {
  return !followerOf(db).isLoaded && (await highestId(db)) >= BLOCK_SIZE;
}
