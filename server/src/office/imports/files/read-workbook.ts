import { type CellObject, read, set_cptable, type WorkSheet } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';
import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import { rowPacker } from './packed-rows.ts';
import type { Row, Sheet } from './sheet.ts';
import { tooManyColumns, Unreadable } from './unreadable.ts';
import { cellOf, DAYS_TO_1904, fillMerged } from './workbook-cells.ts';
import { type Opened, openZip } from './xlsx/open-xlsx.ts';

set_cptable(codePages);

function rowsOf(sheet: WorkSheet, firstDay: number): Row[] {
  const data: (CellObject[] | undefined)[] = sheet['!data'] ?? [];
  const pack = rowPacker();
  const rows = data.map((cells, index) => {
    data[index] = undefined;
    const row = cells?.map((cell) => cellOf(cell, firstDay)) ?? [];
    row.length = row.findLastIndex((cell) => cell !== undefined) + 1;
    if (row.length > IMPORT_LIMITS.columns) throw tooManyColumns();
    return pack(index + 1, row);
  });
  fillMerged(rows, sheet['!merges'] ?? [], pack);
  return Object.values(rows);
}

/** Takes a binary workbook, or the HTML or XML that some programs save under the name .xls. */
export async function readWorkbook(file: Buffer | string): Promise<Sheet[]> {
  try {
    const isZip = typeof file !== 'string' && file.toString('latin1', 0, 2) === 'PK';
    const opened: Opened = isZip ? await openZip(file) : { file };
    const book = read(opened.file, {
      type: typeof file === 'string' ? 'string' : 'buffer',
      dense: true,
      raw: true,
      sheetStubs: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
    });
    const firstDay = book.Workbook?.WBProps?.date1904 ? DAYS_TO_1904 : 0;
    const sheets: Sheet[] = [];
    for (const [index, name] of book.SheetNames.entries()) {
      const sheet = book.Sheets[name];
      if (!sheet) throw new Error(`The sheet ${name} cannot be read`);
      sheets.push({
        name: name.trim(),
        rows: (await opened.rowsOf?.(sheet, book, firstDay)) ?? rowsOf(sheet, firstDay),
        hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
      });
    }
    return sheets;
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(
      /password|encrypt/i.test(String(error))
        ? 'The workbook is protected by a password. Save a copy without one.'
        : 'The file is damaged, or is not a workbook. Open it in a spreadsheet and save it as .xlsx or CSV.',
    );
  }
}
