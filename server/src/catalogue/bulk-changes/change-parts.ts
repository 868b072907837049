import type { PartBulk, PartBulkReport } from '@motorcycle-parts/shared/catalogue/parts/part-bulk-schemas';
import { NOT_IN_LIST, skipRow } from '@motorcycle-parts/shared/platform/api/bulk-schemas';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { takingTurns } from '../../platform/database/taking-turns.ts';
import { rowId } from '../../platform/database/values.ts';
import { digestOf } from '../../platform/http/idempotency.ts';
import { conflict, invalid } from '../../platform/http/refusal.ts';
import { shopCurrency } from '../../platform/money/currency.ts';
import { readLiveParts } from '../parts/find-parts.ts';
import { lockCatalogue, lockParts } from '../parts/locks.ts';
import { writeParts } from '../parts/write-parts.ts';
import { currentIndex } from '../search/current-index.ts';
import { matchingIds } from '../search/search-parts.ts';
import { planChange } from './plan-change.ts';
import { type BulkAttempt, finishProgress, progressOf, saveProgress, takeUpProgress } from './progress.ts';

/** Parts per transaction. An order for one of them waits for the whole batch, and on SQLite every request does. */
export const BULK_BATCH = 500;

/**
 * The ids to go through, in order, and the start of the report. Selected parts count even if they are hidden, and
 * deleted ones stay in so that they are reported.
 */
async function findParts(
  db: Database,
  filter: PartBulk['filter'],
): Promise<{ all: number[]; report: PartBulkReport }> {
  const { id, _id, ...rest } = filter;
  const selected = (id ?? _id)?.map(rowId);
  if (selected?.includes(0)) throw invalid('filter.id must hold only ids of parts.');
  const matching = new Set(
    await matchingIds(db, selected ? { visibility: 'all', ...rest, id: selected.map(String) } : rest),
  );
  const { parts } = await currentIndex(db);
  const others = [...new Set(selected)].filter((each) => !matching.has(each));
  const all = [...matching, ...others.filter((each) => !parts.exists(each))].sort((a, b) => a - b);
  const prices = await db
    .selectFrom('parts')
    .select(['id', 'price'])
    .where(isAmong(db, 'id', all))
    .orderBy('id')
    .execute();
  const report: PartBulkReport = {
    matched: matching.size + others.length,
    changed: 0,
    skipped: [],
    version: digestOf(JSON.stringify(prices)),
    currency: await shopCurrency(db),
    examples: [],
  };
  for (const part of await readLiveParts(db, others))
    skipRow(report, NOT_IN_LIST, { _id: String(part.id), name: part.name });
  return { all, report };
}

/** Gives at least one batch, even an empty one, so that a change which matches nothing is recorded as finished. */
function batchesOf(ids: number[]): number[][] {
  const length = Math.max(Math.ceil(ids.length / BULK_BATCH), 1);
  return Array.from({ length }, (_, place) => ids.slice(place * BULK_BATCH, (place + 1) * BULK_BATCH));
}

export async function previewChange(
  db: Database,
  { filter, change }: PartBulk,
  attempt: BulkAttempt,
): Promise<PartBulkReport> {
  const { all, report } = await findParts(db, filter);
  const doneUpTo = await progressOf(db, attempt);
  const turn = takingTurns();
  for (const ids of batchesOf(all)) {
    const rows = await db
      .selectFrom('parts')
      .selectAll()
      .where(isAmong(db, 'id', ids))
      .execute();
    const parts = new Map(rows.map((row) => [row.id, row]));
    await planChange(db, { ids, parts, doneUpTo, currency: report.currency }, change, report);
    await turn();
  }
  return report;
}

/** Each part is read under its lock and changed from what it is then, so an edit made meanwhile is kept. */
export async function changeParts(
  db: Database,
  { filter, change, ifVersion }: PartBulk,
  attempt: BulkAttempt,
): Promise<PartBulkReport> {
  const { all, report } = await findParts(db, filter);
  // An earlier try of this request has itself changed the version.
  if (ifVersion && ifVersion !== report.version && (await progressOf(db, attempt)) === 0) {
    throw conflict(
      'preview_changed',
      'The parts or their prices have changed since the preview, so nothing was changed. Check it again.',
    );
  }
  const batches = batchesOf(all);
  const turn = takingTurns();
  for (const ids of batches) {
    await db.transaction().execute(async (trx) => {
      await lockCatalogue(trx);
      const doneUpTo = await takeUpProgress(trx, attempt);
      const batch = { ids, parts: await lockParts(trx, ids), doneUpTo, currency: await shopCurrency(trx) };
      const writes = await planChange(trx, batch, change, report);
      if (writes.length > 0) await writeParts(trx, writes);

      if (!Number.isFinite(doneUpTo)) return;
      if (ids === batches.at(-1)) await finishProgress(trx, attempt);
      else await saveProgress(trx, attempt, Math.max(doneUpTo, ...ids));
    });
    await turn();
    // Otherwise the next shopper's list would have to wait while the index reads all of these changes at once.
    await currentIndex(db);
  }
  return report;
}
