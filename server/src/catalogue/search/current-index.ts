import { setImmediate } from 'node:timers/promises';
import { perDatabase } from '../../platform/database/per-database.ts';
import type { Database } from '../../platform/database/tables.ts';
import { MINUTE } from '../../platform/database/values.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import type { Shop } from '../../platform/shop.ts';
import { readMerges } from '../fitment/merged-models.ts';
import { readOtherNames } from '../fitment/other-names.ts';
import { readTypedFitment } from '../fitment/store-fitment.ts';
import { readNumbers } from '../parts/part-numbers.ts';
import type { PartRow } from '../parts/part-tables.ts';
import { latestRevision } from '../parts/revision.ts';
import { CatalogueIndex } from './catalogue-index.ts';

const CHUNK = 250;
/** A request takes several turns of the event loop, and in each it waits for this many parts to be indexed. */
const PARTS_A_TURN = 25;

interface Follower {
  index: CatalogueIndex;
  reading?: Promise<void>;
}

const followerOf = perDatabase((): Follower => ({ index: new CatalogueIndex() }));

function nextChanges(db: Database, { revision, id }: CatalogueIndex['position']): Promise<PartRow[]> {
  return db
    .selectFrom('parts')
    .selectAll()
    .where(({ eb, refTuple, tuple }) => eb(refTuple('revision', 'id'), '>', tuple(revision, id)))
    .orderBy('revision')
    .orderBy('id')
    .limit(CHUNK)
    .execute();
}

async function catchUp(db: Database, index: CatalogueIndex, target: number): Promise<void> {
  index.followNaming({ merges: await readMerges(db), otherNames: await readOtherNames(db) });
  for (;;) {
    const parts = await nextChanges(db, index.position);
    const fitted = parts.filter((part) => part.has_fitment && !part.deleted_at).map(({ id }) => id);
    const fitment = await readTypedFitment(db, fitted);
    const ids = parts.map(({ id }) => id);
    const numbers = await readNumbers(db, ids);
    for (const [place, part] of parts.entries()) {
      if (place > 0 && place % PARTS_A_TURN === 0) await setImmediate();
      index.put(part, fitment.get(part.id) ?? [], numbers.get(part.id) ?? []);
    }
    // An import may keep writing, so reading stops once it has passed what was asked for.
    if (parts.length < CHUNK || index.position.revision > target) break;
    // SQLite answers synchronously, so without this pause no other request would run until the loop ends.
    await setImmediate();
  }
  index.revision = target;
}

/**
 * The index, with every change that any instance has committed. Never call it inside a transaction.
 * A caller that has just read the latest revision may pass it.
 */
export async function currentIndex(db: Database, latest?: number): Promise<CatalogueIndex> {
  const follower = followerOf(db);
  const known = follower.index.revision;
  if (latest === known) return follower.index;
  const target = await latestRevision(db);
  // Revisions go back only when a backup is restored.
  if (target < known && !follower.reading) follower.index = new CatalogueIndex();
  while (follower.index.revision < target) {
    follower.reading ??= catchUp(db, follower.index, target).finally(() => {
      follower.reading = undefined;
    });
    await follower.reading;
  }
  return follower.index;
}

/**
 * Reads ahead, so that the first search after a start or an import does not have to. Once changes have left most of the
 * index's slots empty, it builds a new one. That takes seconds, so shoppers use the old one until it is ready.
 */
export async function warmIndex({ db }: Shop): Promise<void> {
  const old = await currentIndex(db);
  if (!old.isMostlyEmpty) return;
  const rebuilt = new CatalogueIndex();
  await catchUp(db, rebuilt, old.revision);
  followerOf(db).index = rebuilt;
}

export const SEARCH_JOBS: Job[] = [{ every: MINUTE / 6, run: warmIndex }];
