import { deleteIfUnused } from '../../catalogue/category-changes/change-categories.ts';
import { addDiagram } from '../../catalogue/diagrams/save-diagram.ts';
import { liveParts } from '../../catalogue/parts/find-parts.ts';
import { lockCatalogue } from '../../catalogue/parts/locks.ts';
import { deleteParts, insertPart } from '../../catalogue/parts/save-part.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { reachMilestone } from '../../platform/settings/milestones.ts';
import { addReview } from '../../selling/reviews/reviews.ts';
import { SAMPLE_DIAGRAMS } from './sample-diagrams.ts';
import { addSampleKits } from './sample-kits.ts';
import { SAMPLE_PARTS } from './sample-parts.ts';
import { SAMPLE_AUTHOR, SAMPLE_REVIEWS } from './sample-reviews.ts';

/** Only a new database gets samples, so that they never come back once removed. */
export function loadSamplesOnce(db: Database, wanted: boolean): Promise<void> {
  return db.transaction().execute(async (trx) => {
    if (!(await reachMilestone(trx, 'created')) || !wanted) return;
    for (const part of SAMPLE_PARTS) await insertPart(trx, part, null, true);
    for (const diagram of SAMPLE_DIAGRAMS) await addDiagram(trx, diagram, true);
    await addSampleKits(trx);
    for (const review of SAMPLE_REVIEWS) await addReview(trx, SAMPLE_AUTHOR, review);
  });
}

export async function hasSamples(db: Database): Promise<boolean> {
  const reviews = db
    .selectFrom('reviews')
    .select('id')
    .where('sample', '=', 1)
    .where('deleted_at', 'is', null);
  const diagrams = db.selectFrom('diagrams').select('id').where('sample', '=', 1);
  const kits = db.selectFrom('kits').select('id').where('sample', '=', 1);
  const part = await liveParts(db).where('sample', '=', 1).limit(1).executeTakeFirst();
  return Boolean(part ?? (await reviews.union(diagrams).union(kits).limit(1).executeTakeFirst()));
}

/** Deletes those of the categories that hold nothing, and then those above them that this leaves empty. */
async function deleteEmptied(trx: Transaction, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const rows = await trx.selectFrom('categories').select('parent_id').where('id', 'in', ids).execute();
  await deleteIfUnused(trx, ids);
  await deleteEmptied(
    trx,
    rows.flatMap(({ parent_id }) => parent_id ?? []),
  );
}

/** Gives the number of parts and reviews removed. */
export async function removeSamples(trx: Transaction): Promise<number> {
  await lockCatalogue(trx);

  const parts = await liveParts(trx).where('sample', '=', 1).execute();
  await deleteParts(
    trx,
    parts.map(({ id }) => id),
  );
  await deleteEmptied(
    trx,
    parts.flatMap(({ category_id }) => category_id ?? []),
  );
  await trx.deleteFrom('diagrams').where('sample', '=', 1).execute();
  await trx.deleteFrom('kits').where('sample', '=', 1).execute();
  const reviews = await trx.deleteFrom('reviews').where('sample', '=', 1).returning('deleted_at').execute();
  return parts.length + reviews.filter((review) => !review.deleted_at).length;
}
