import type { Database, Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { batchColumns } from './batches.ts';
import type { ImportRecord } from './import-tables.ts';
import type { Plan, PlannedRow } from './plan/plan-import.ts';

/** A batch's size, where a plain row weighs 1. It keeps the batch's transaction to some tens of milliseconds. */
const BATCH_WEIGHT = 400;
const MOST_NOTES = 200;

function weightOf({ write }: PlannedRow): number {
  const listed = (write?.fitment?.length ?? 0) + (write?.numbers?.length ?? 0) + (write?.images?.length ?? 0);
  return 1 + listed / 5 + (write?.description?.length ?? 0) / 2000;
}

function* batchesOf(rows: Iterable<PlannedRow>): Generator<PlannedRow[]> {
  let batch: PlannedRow[] = [];
  let weight = 0;
  for (const row of rows) {
    batch.push(row);
    weight += weightOf(row);
    if (weight < BATCH_WEIGHT) continue;
    yield batch;
    [batch, weight] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Stores nothing more once the import has been discarded, or is being read anew. */
export async function storePlan(
  db: Database,
  { id, attempt }: ImportRecord,
  { rows, ...plan }: Plan,
): Promise<void> {
  const ifCurrent = (store: (trx: Transaction) => Promise<unknown>): Promise<void> =>
    db.transaction().execute(async (trx) => {
      const { numUpdatedRows } = await trx
        .updateTable('imports')
        .set({ touched_at: now() })
        .where('id', '=', id)
        .where('attempt', '=', attempt)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows) await store(trx);
    });

  await ifCurrent((trx) => trx.deleteFrom('import_batches').where('import_id', '=', id).execute());
  let number = 0;
  for (const batch of batchesOf(rows())) {
    const values = { import_id: id, number: number++, ...batchColumns(batch) };
    await ifCurrent((trx) => trx.insertInto('import_batches').values(values).execute());
  }
  const report = { ...plan.report, notes: plan.report.notes.slice(0, MOST_NOTES) };
  const status = report.questions.length > 0 ? 'asking' : 'ready';
  await ifCurrent((trx) =>
    trx
      .updateTable('imports')
      .set({ status, plan: JSON.stringify({ ...plan, report }) })
      .where('id', '=', id)
      .execute(),
  );
}
