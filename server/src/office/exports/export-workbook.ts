import { type CellObject, utils, write } from '@e965/xlsx';
import type { ExportContent } from '@motorcycle-parts/shared/office/imports/import-fields';
import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import { OperatorError } from '../../platform/config/operator-error.ts';
import type { Database } from '../../platform/database/tables.ts';
import { type Cell, harmless } from '../../platform/http/csv.ts';
import { exportRows } from './export-rows.ts';

const SHEET_NAMES: Record<ExportContent, string> = { parts: 'Parts', numbers: 'Numbers', fitment: 'Fitment' };
const COLUMN_WIDTHS = [18, 20, 45, 18, 18].map((wch) => ({ wch }));
const EMPTY: CellObject = { t: 'z' };

function cellOf(value: Cell): CellObject {
  if (value === null || value === '') return EMPTY;
  if (typeof value === 'number') return { t: 'n', v: value };
  // In a workbook _x0041_ stands for a character, so text that looks like that is escaped.
  const text = String(harmless(value)).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  // The text format keeps 0017 as it is when the cell is edited.
  return { t: 's', v: text, z: '@' };
}

export async function exportWorkbook(db: Database, contents: readonly ExportContent[]): Promise<Buffer> {
  const book = utils.book_new();
  for (const content of contents) {
    const data: CellObject[][] = [];
    for await (const rows of exportRows(db, content)) {
      for (const row of rows) data.push(row.map(cellOf));
      if (data.length > IMPORT_LIMITS.rows + 1) {
        throw new OperatorError(`There are too many rows of ${content} for a workbook. Export them as CSV.`);
      }
    }
    const range = { s: { r: 0, c: 0 }, e: { r: data.length - 1, c: (data[0]?.length ?? 1) - 1 } };
    const sheet = { '!data': data, '!ref': utils.encode_range(range), '!cols': COLUMN_WIDTHS };
    utils.book_append_sheet(book, sheet, SHEET_NAMES[content]);
  }
  // Without shared strings the library writes text as formula results, and unescapes those twice on reading.
  return write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true, compression: true });
}
