import { OperatorError } from '../../platform/config/operator-error.ts';
import { DAY, fromNow, HOUR, now } from '../../platform/database/values.ts';
import { inWorker, type Task } from '../../platform/jobs/in-worker.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import { removeWorkFile, removeWorkFilesBefore, workFile } from '../../platform/jobs/work-files.ts';
import type { Shop } from '../../platform/shop.ts';
import { applyImport } from './apply-import.ts';
import { forgetPreviewsBefore } from './first-preview.ts';
import type { ImportRecord } from './import-tables.ts';

export interface PreviewTask extends Task {
  kind: 'preview';
  record: ImportRecord;
}

const HEARTBEAT = 5000;
const KEPT = 7 * DAY;

async function preview(
  { db, config, log }: Shop,
  record: ImportRecord,
  stopping: AbortSignal,
): Promise<void> {
  const update = db.updateTable('imports').where('id', '=', record.id).where('attempt', '=', record.attempt);
  const touch = (): Promise<unknown> =>
    update
      .set({ touched_at: now() })
      .execute()
      .catch((err: unknown) => log.warn({ err }, 'An import could not be marked as alive'));
  const heartbeat = setInterval(touch, HEARTBEAT);
  try {
    await inWorker<PreviewTask>(
      { kind: 'preview', config, record, path: await workFile(config, record.id) },
      stopping,
    );
  } catch (err) {
    if (stopping.aborted) return;
    const isExpected = err instanceof OperatorError;
    if (!isExpected) log.error({ err }, 'A file could not be read');
    const error = isExpected ? err.message : 'Something went wrong on our side while reading the file.';
    await update.set({ status: 'failed', error }).execute();
  } finally {
    clearInterval(heartbeat);
  }
}

/** Does what the import's status calls for. If that is cut short, `resumeImports` takes it up again. */
export async function runImport(shop: Shop, record: ImportRecord, stopping: AbortSignal): Promise<void> {
  if (record.status === 'reading') return preview(shop, record, stopping);
  if (record.status !== 'applying') return;
  await removeWorkFile(shop.config, record.id);
  await applyImport(shop.db, record, stopping);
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

export async function forgetOldImports({ db, config }: Shop): Promise<void> {
  const before = fromNow(-KEPT);
  await db.deleteFrom('imports').where('touched_at', '<', before).where('status', '!=', 'applying').execute();
  await forgetPreviewsBefore(db, before);
  await removeWorkFilesBefore(config, before);
}

export const IMPORT_JOBS: Job[] = [
  { every: HEARTBEAT, run: resumeImports },
  { every: HOUR, run: forgetOldImports },
];
