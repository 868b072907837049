import { OperatorError } from '../../platform/config/operator-error.ts';
import { DAY, fromNow, HOUR, now } from '../../platform/database/values.ts';
import { inWorker, type Task } from '../../platform/jobs/in-worker.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import { removeWorkFilesBefore } from '../../platform/jobs/work-files.ts';
import type { Shop } from '../../platform/shop.ts';
import { applyImport } from './apply-import.ts';
import { batchCounts } from './batches.ts';
import { forgetPreviewsBefore } from './first-preview.ts';
import { removeImport } from './import-records.ts';
import type { ImportRecord } from './import-tables.ts';
import { removeWaitingUpload } from './waiting-uploads.ts';

export interface PreviewTask extends Task {
  kind: 'preview';
  record: ImportRecord;
}

export interface ApplyTask extends Task {
  kind: 'apply';
  record: ImportRecord;
}

/** Up to this many batches are applied in less time than it takes to start the worker process. */
const MOST_BATCHES_HERE = 5;
const HEARTBEAT = 5000;
const KEPT = 7 * DAY;

function thisAttempt({ db }: Shop, { id, attempt }: ImportRecord) {
  return db.updateTable('imports').where('id', '=', id).where('attempt', '=', attempt);
}

/** Keeps `resumeImports`, here and in other instances, from taking the import up while the work goes on. */
export async function keepingAlive(shop: Shop, record: ImportRecord, work: Promise<void>): Promise<void> {
  const touch = (): Promise<unknown> =>
    thisAttempt(shop, record)
      .set({ touched_at: now() })
      .execute()
      .catch((err: unknown) => shop.log.warn({ err }, 'An import could not be marked as alive'));
  const heartbeat = setInterval(touch, HEARTBEAT);
  await work.finally(() => clearInterval(heartbeat));
}

async function preview(shop: Shop, record: ImportRecord, stopping: AbortSignal): Promise<void> {
  const { config, log } = shop;
  try {
    await keepingAlive(shop, record, inWorker<PreviewTask>({ kind: 'preview', config, record }, stopping));
  } catch (err) {
    if (stopping.aborted) return;
    const isExpected = err instanceof OperatorError;
    if (!isExpected) log.error({ err }, 'A file could not be read');
    const error = isExpected ? err.message : 'Something went wrong on our side while reading the file.';
    await thisAttempt(shop, record).set({ status: 'failed', error }).execute();
  }
}

async function apply(shop: Shop, record: ImportRecord, stopping: AbortSignal): Promise<void> {
  const { db, config } = shop;
  if ((await batchCounts(db, record.id)).length <= MOST_BATCHES_HERE)
    return applyImport(db, record, stopping);
  try {
    await keepingAlive(shop, record, inWorker<ApplyTask>({ kind: 'apply', config, record }, stopping));
  } catch (error) {
    if (!stopping.aborted) throw error;
  }
}

/** Does what the import's status calls for. If that is cut short, `resumeImports` takes it up again. */
export async function runImport(shop: Shop, record: ImportRecord, stopping: AbortSignal): Promise<void> {
  if (record.status === 'reading') return preview(shop, record, stopping);
  if (record.status !== 'applying') return;
  await Promise.all([removeWaitingUpload(shop, record.id), apply(shop, record, stopping)]);
}

export async function resumeImports(shop: Shop, stopping: AbortSignal): Promise<void> {
  const abandoned = await shop.db
    .selectFrom('imports')
    .select(['id', 'touched_at'])
    .where('status', 'in', ['reading', 'applying'])
    .where('touched_at', '<', fromNow(-3 * HEARTBEAT))
    .execute();
  for (const { id, touched_at } of abandoned) {
    const record = await shop.db
      .updateTable('imports')
      .set((row) => ({ attempt: row('attempt', '+', 1), touched_at: now() }))
      .where('id', '=', id)
      .where('touched_at', '=', touched_at)
      .returningAll()
      .executeTakeFirst();
    if (record) await runImport(shop, record, stopping);
  }
}

export async function forgetOldImports(shop: Shop): Promise<void> {
  const { db } = shop;
  const before = fromNow(-KEPT);
  const old = await db
    .selectFrom('imports')
    .select('id')
    .where('touched_at', '<', before)
    .where('status', '!=', 'applying')
    .execute();
  for (const { id } of old) await removeImport(db, id);
  await forgetPreviewsBefore(db, before);
  await removeWorkFilesBefore(shop, before);
}

export const IMPORT_JOBS: Job[] = [
  { every: HEARTBEAT, run: resumeImports },
  { every: HOUR, run: forgetOldImports },
];
