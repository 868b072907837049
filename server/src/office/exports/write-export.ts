import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { EXPORT_CONTENTS } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { ExportQuery } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { exportCsv } from './export-csv.ts';

export async function writeExport(
  db: Database,
  { format, content }: ExportQuery,
  to: Writable,
): Promise<void> {
  if (format === 'csv') return pipeline(exportCsv(db, content ?? 'parts'), to);
  const { exportWorkbook } = await import('./export-workbook.ts');
  return pipeline([await exportWorkbook(db, content ? [content] : EXPORT_CONTENTS)], to);
}
