import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ExportContent } from '@motorcycle-parts/shared/office/imports/import-fields';
import { EXPORT_CONTENTS } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { ExportQuery } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { csvText } from '../../platform/http/csv.ts';
import { exportRows } from './export-rows.ts';

async function* exportCsv(db: Database, content: ExportContent): AsyncGenerator<string> {
  let first = true;
  for await (const rows of exportRows(db, content)) {
    yield csvText(rows, first);
    first = false;
  }
}

export async function writeExport(
  db: Database,
  { format, content }: ExportQuery,
  to: Writable,
): Promise<void> {
  if (format === 'csv') return pipeline(exportCsv(db, content ?? 'parts'), to);
  const { exportWorkbook } = await import('./export-workbook.ts');
  return pipeline(exportWorkbook(db, content ? [content] : EXPORT_CONTENTS), to);
}
