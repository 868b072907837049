import { createWriteStream } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { setLocale } from '@motorcycle-parts/shared/platform/locale/locale';
import { LOCALE_SETTINGS } from '@motorcycle-parts/shared/platform/locale/locale-settings';
import type { BulkTask } from './catalogue/bulk-changes/change-parts.ts';
import type { ExportTask } from './office/exports/export-routes.ts';
import type { ApplyTask, PreviewTask } from './office/imports/run-import.ts';
import type { ListTask } from './office/list-imports/list-routes.ts';
import { createLog } from './platform/config/log.ts';
import { connect, using } from './platform/database/connect.ts';
import type { Database } from './platform/database/tables.ts';
import { readShopSettings } from './platform/settings/settings.ts';

export type DatabaseTask = PreviewTask | ApplyTask | BulkTask | ExportTask | ListTask;

/** Each task loads only its own code, which saves time and memory. */
async function perform(db: Database, task: DatabaseTask): Promise<unknown> {
  setLocale((await readShopSettings(db, LOCALE_SETTINGS)).locale);
  switch (task.kind) {
    case 'preview':
      return (await import('./office/imports/preview-upload.ts')).previewUpload(db, task.config, task.record);
    case 'apply':
      return (await import('./office/imports/apply-import.ts')).applyImport(db, task.record);
    case 'bulk':
      return (await import('./catalogue/bulk-changes/write-change.ts')).writeChange(db, task.work);
    case 'export': {
      const { writeExport } = await import('./office/exports/write-export.ts');
      return writeExport(db, task.query, createWriteStream(task.path));
    }
    case 'list': {
      const { readList } = await import('./office/list-imports/read-list.ts');
      const list = await readList(await readFile(task.path), task.encoding, task.hasDittos);
      return writeFile(task.path, JSON.stringify(list));
    }
  }
}

export function performWithDatabase(task: DatabaseTask): Promise<unknown> {
  return using(connect(task.config, createLog(task.config)), (db) => perform(db, task));
}
