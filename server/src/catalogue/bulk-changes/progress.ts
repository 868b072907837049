import type { Database, Transaction } from '../../platform/database/tables.ts';
import { madeEarlier, makeOnce } from '../../platform/http/idempotency.ts';

// A bulk change goes through its parts in id order, a batch to a transaction. Each batch also records the last id that
// it reached, in a row of `attempts` whose key is the hash of the request. Whoever sends the same request before that
// change has finished goes on from there, with any Idempotency-Key or none, so no part gets a percentage twice.

export interface BulkAttempt {
  key: string;
  request_hash: string;
  actor_id: number;
}

const KIND = 'part-bulk';
/** No account has this id, so a caller's key cannot be mistaken for a row of progress. */
const PROGRESS_SCOPE = 0;

/** The row of `attempts` for a caller's Idempotency-Key holds one of these states in its `made_id` column. */
export const BULK_STATES = { unfinished: 0, finished: 1 };

function progressKey({ request_hash }: BulkAttempt): { kind: typeof KIND; scope: number; key: string } {
  return { kind: KIND, scope: PROGRESS_SCOPE, key: request_hash };
}

/** Gives the last part id that earlier tries of this request reached, or Infinity if the try with this key finished. */
export async function progressOf(db: Database, attempt: BulkAttempt): Promise<number> {
  if ((await madeEarlier(db, KIND, attempt.actor_id, attempt)) === BULK_STATES.finished)
    return Number.POSITIVE_INFINITY;
  const progress = await db
    .selectFrom('attempts')
    .select('made_id')
    .where((row) => row.and(progressKey(attempt)))
    .executeTakeFirst();
  return progress?.made_id ?? 0;
}

/** Takes the caller's key, and gives the progress. The caller must hold the catalogue's lock. */
export async function takeUpProgress(trx: Transaction, attempt: BulkAttempt): Promise<number> {
  await makeOnce(trx, KIND, attempt.actor_id, attempt, async () => BULK_STATES.unfinished);
  return progressOf(trx, attempt);
}

export async function saveProgress(trx: Transaction, attempt: BulkAttempt, lastId: number): Promise<void> {
  await trx
    .insertInto('attempts')
    .values({ ...progressKey(attempt), request_hash: attempt.request_hash, actor_id: null, made_id: lastId })
    .onConflict((known) => known.columns(['key', 'kind', 'scope']).doUpdateSet({ made_id: lastId }))
    .execute();
}

/** Marks every try that took part as finished, so that repeating an earlier one does not start the change anew. */
export async function finishProgress(trx: Transaction, attempt: BulkAttempt): Promise<void> {
  await trx
    .deleteFrom('attempts')
    .where((row) => row.and(progressKey(attempt)))
    .execute();
  await trx
    .updateTable('attempts')
    .set({ made_id: BULK_STATES.finished })
    .where((row) => row.and({ kind: KIND, request_hash: attempt.request_hash }))
    .execute();
}
