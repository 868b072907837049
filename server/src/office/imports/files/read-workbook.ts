import { type CellObject, read, SSF, set_cptable, type WorkSheet } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';
import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import { checkZip } from './check-zip.ts';
import type { Cell, Sheet } from './sheet.ts';
import { tooManyColumns, Unreadable } from './unreadable.ts';

set_cptable(codePages);

function shown(format: string, value: number): string {
  try {
    return SSF.format(format, value);
  } catch {
    // The library lacks some regional formats.
    return String(value);
  }
}

/** Workbooks from old Macs count their dates from 1904, which is this many days after the others start. */
const DAYS_TO_1904 = 1462;

function cellOf({ t: type, v: value, z: format, f: formula }: CellObject, firstDay: number): Cell {
  if (type === 'e') return '#VALUE!';
  // A formula that no spreadsheet has calculated has no value, and must not pass for a blank.
  if (type === 'z' || value === undefined) return formula ? '#FORMULA!' : undefined;
  if (typeof value !== 'number') return String(value);
  if (typeof format !== 'string' || format === 'General' || format === '@') return value;
  const isDate = SSF.is_date(format);
  const number = isDate ? value + firstDay : value;
  return { value: number, text: shown(format, number), isDate };
}

function rowsOf(sheet: WorkSheet, firstDay: number): Sheet['rows'] {
  const data: (CellObject[] | undefined)[] = sheet['!data'] ?? [];
  const rows = data.map((cells, index) => {
    data[index] = undefined;
    const row = cells?.map((cell) => cellOf(cell, firstDay)) ?? [];
    row.length = row.findLastIndex((cell) => cell !== undefined) + 1;
    if (row.length > IMPORT_LIMITS.columns) throw tooManyColumns();
    return row;
  });
  // A cell that is merged down several rows belongs to each of them.
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    const value = rows[first.r]?.[first.c];
    for (const row of rows.slice(first.r + 1, last.r + 1)) if (row?.length) row[first.c] ??= value;
  }
  return rows;
}

/** Takes a binary workbook, or the HTML or XML that some programs save under the name .xls. */
export function readWorkbook(file: Buffer | string): Sheet[] {
  try {
    if (typeof file !== 'string' && file.toString('latin1', 0, 2) === 'PK') checkZip(file);
    const book = read(file, {
      type: typeof file === 'string' ? 'string' : 'buffer',
      dense: true,
      raw: true,
      sheetStubs: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
    });
    return book.SheetNames.map((name, index) => {
      const sheet = book.Sheets[name];
      if (!sheet) throw new Error(`The sheet ${name} cannot be read`);
      return {
        name: name.trim(),
        rows: rowsOf(sheet, book.Workbook?.WBProps?.date1904 ? DAYS_TO_1904 : 0),
        hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
      };
    });
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(
      /password|encrypt/i.test(String(error))
        ? 'The workbook is protected by a password. Save a copy without one.'
        : 'The file is damaged, or is not a workbook. Open it in a spreadsheet and save it as .xlsx or CSV.',
    );
  }
}
