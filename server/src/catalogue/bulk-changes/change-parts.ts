import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { PartBulk, PartBulkReport } from '@motorcycle-parts/shared/catalogue/parts/part-bulk-schemas';
import { NOT_IN_LIST, skipRow } from '@motorcycle-parts/shared/platform/api/bulk-schemas';
import { isAmong } from '../../platform/database/bulk.ts';
import { inChunks } from '../../platform/database/in-chunks.ts';
import type { Database } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { conflict, invalid, throwAsRefusal } from '../../platform/http/refusal.ts';
import { inWorker, type Task } from '../../platform/jobs/in-worker.ts';
import { shopCurrency } from '../../platform/money/currency.ts';
import type { Shop } from '../../platform/shop.ts';
import { readLiveParts } from '../parts/find-parts.ts';
import { currentIndex } from '../search/current-index.ts';
import { matchingIds } from '../search/search-parts.ts';
import { planChange } from './plan-change.ts';
import { type BulkAttempt, progressOf } from './progress.ts';
import { type BulkWork, batchesOf, writeChange } from './write-change.ts';

export interface BulkTask extends Task {
  kind: 'bulk';
  work: BulkWork;
}

/** Up to this many parts are changed in less time than it takes to start the worker process. */
const MOST_PARTS_HERE = 500;
const PRICES_AT_ONCE = 2000;

/** A digest of the parts' ids and prices. */
async function versionOf(db: Database, ids: number[]): Promise<string> {
  const hash = createHash('sha256').update('[');
  let comma = '';
  for await (const chunk of inChunks(ids, PRICES_AT_ONCE)) {
    const prices = await db
      .selectFrom('parts')
      .select(['id', 'price'])
      .where(isAmong(db, 'id', chunk))
      .orderBy('id')
      .execute();
    if (prices.length === 0) continue;
    hash.update(comma + JSON.stringify(prices).slice(1, -1));
    comma = ',';
  }
  return hash.update(']').digest('base64url');
}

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
  const report: PartBulkReport = {
    matched: matching.size + others.length,
    changed: 0,
    skipped: [],
    version: await versionOf(db, all),
    currency: await shopCurrency(db),
    examples: [],
  };
  for (const part of await readLiveParts(db, others))
    skipRow(report, NOT_IN_LIST, { _id: String(part.id), name: part.name });
  return { all, report };
}

export async function previewChange(
  db: Database,
  { filter, change }: PartBulk,
  attempt: BulkAttempt,
): Promise<PartBulkReport> {
  const { all, report } = await findParts(db, filter);
  const doneUpTo = await progressOf(db, attempt);
  for (const ids of batchesOf(all)) {
    const rows = await db
      .selectFrom('parts')
      .selectAll()
      .where(isAmong(db, 'id', ids))
      .execute();
    const parts = new Map(rows.map((row) => [row.id, row]));
    await planChange(db, { ids, parts, doneUpTo, currency: report.currency }, change, report);
    await setImmediate();
  }
  return report;
}

export async function changeParts(
  { db, config }: Shop,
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
  const work = { all, change, attempt, report };
  return all.length <= MOST_PARTS_HERE
    ? writeChange(db, work)
    : inWorker<BulkTask, PartBulkReport>({ kind: 'bulk', config, work }).catch(throwAsRefusal);
}
