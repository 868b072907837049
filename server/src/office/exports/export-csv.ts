import type { ExportContent } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { Database } from '../../platform/database/tables.ts';
import { csvText } from '../../platform/http/csv.ts';
import { exportRows } from './export-rows.ts';

export async function* exportCsv(db: Database, content: ExportContent): AsyncGenerator<string> {
  let first = true;
  for await (const rows of exportRows(db, content)) {
    yield csvText(rows, first);
    first = false;
  }
}
