import { createWriteStream } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { setLocale } from '@motorcycle-parts/shared/platform/locale/locale';
import { LOCALE_SETTINGS } from '@motorcycle-parts/shared/platform/locale/locale-settings';
import type { ExportTask } from './office/exports/export-routes.ts';
import { writeExport } from './office/exports/write-export.ts';
import { planImport } from './office/imports/plan/plan-import.ts';
import type { PreviewTask } from './office/imports/run-import.ts';
import { storePlan } from './office/imports/store-plan.ts';
import { readWaitingUpload } from './office/imports/waiting-uploads.ts';
import type { ListTask } from './office/list-imports/list-routes.ts';
import { readList } from './office/list-imports/read-list.ts';
import { createLog } from './platform/config/log.ts';
import { OperatorError } from './platform/config/operator-error.ts';
import { connect } from './platform/database/connect.ts';
import type { Database } from './platform/database/tables.ts';
import type { TaskResult } from './platform/jobs/in-worker.ts';
import { readShopSettings } from './platform/settings/settings.ts';

// The entry point of the process that `inWorker` starts. It does one task and ends.

type Task = PreviewTask | ExportTask | ListTask;

async function perform(db: Database, task: Task): Promise<void> {
  setLocale((await readShopSettings(db, LOCALE_SETTINGS)).locale);
  if (task.kind === 'export') return writeExport(db, task.query, createWriteStream(task.path));
  if (task.kind === 'list') {
    const list = await readList(await readFile(task.path), task.encoding, task.hasDittos);
    return writeFile(task.path, JSON.stringify(list));
  }
  const bytes = await readWaitingUpload(task.config, task.record.id);
  await storePlan(db, task.record, await planImport(db, bytes, JSON.parse(task.record.answers)));
}

async function resultOf(task: Task): Promise<TaskResult> {
  try {
    const db = await connect(task.config, createLog(task.config));
    await perform(db, task).finally(() => db.destroy());
    return {};
  } catch (error) {
    return error instanceof OperatorError
      ? { refusal: error.message }
      : { fault: (error as Error).stack ?? String(error) };
  }
}

// A terminal signals the whole group. The shop decides what becomes of the task, and ends this process itself.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.once('disconnect', () => process.exit());
process.once('message', async (task: Task) => {
  const result = await resultOf(task);
  process.send?.(result, () => process.exit());
});
