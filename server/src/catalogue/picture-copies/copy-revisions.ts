import type { Database, Transaction } from '../../platform/database/tables.ts';
import { latestRevision } from '../parts/revision.ts';

/**
 * The catalogue's revision as it would be without the swaps of links for copies. These go on for hours, and an
 * import's preview that went stale with each could never be applied.
 */
export async function latestEdit(db: Database): Promise<number> {
  const revision = await latestRevision(db);
  const swap = await db
    .selectFrom('picture_revisions')
    .select('last_edit')
    .where('revision', '=', revision)
    .executeTakeFirst();
  return swap?.last_edit ?? revision;
}

/** Keeps a swap out of `latestEdit`. The caller must hold the catalogue's lock. */
export async function notAsEdit(trx: Transaction, swap: () => Promise<unknown>): Promise<void> {
  const [before, last_edit] = [await latestRevision(trx), await latestEdit(trx)];
  await swap();
  // The row before this one stays, for a reader who has just read that revision.
  await trx.deleteFrom('picture_revisions').where('revision', '<', before).execute();
  await trx
    .insertInto('picture_revisions')
    .values({ revision: await latestRevision(trx), last_edit })
    .execute();
}
