import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import type { Report } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { type Cell, columnLetter, isBlank, type Row, rawText, type Sheet } from '../files/sheet.ts';
import { tooManyRows, Unreadable } from '../files/unreadable.ts';
import { isRule, isTotalLabel } from '../values/non-rows.ts';
import { readNumber } from '../values/numbers.ts';
import { cellLine, shortened } from '../values/text.ts';
import { headerKey, knownHeaders } from './header-words.ts';

export type { Row };

export interface Column {
  index: number;
  /** The name shown to the owner. A blank or repeated header gets the column's letter, so that each name is unique. */
  name: string;
  header: string;
  key: string;
  /** The first value, or empty if the column has none. */
  sample: string;
  /** Filled cells from all over the column, by which to judge what it holds. */
  values: Cell[];
}

export interface Table {
  sheet: string;
  separator: string | undefined;
  /** The number of the row with the column names, or 0 if there is none. */
  headerRow: number;
  /** The lines of text above the column names, and below the last row. */
  remarks: string[];
  columns: Column[];
  rows: Row[];
  /** How many cells most rows have. */
  width: number;
  headerWidth: number;
  notes: Report['notes'];
}

const JUDGED_ROWS = 500;

function filledRows(rows: Row[]): Row[] {
  return rows.filter(({ cells }) => cells.some((cell) => !isBlank(cell) && !isRule(rawText(cell))));
}

function filled({ cells }: Row): Cell[] {
  return cells.filter((cell) => !isBlank(cell));
}

function isNumber(cell: Cell): boolean {
  return readNumber(cell, 'money') !== undefined;
}

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best), [0, 0])[0];
}

/** The row that names the most fields, else the first wide row if it is all words, else none. */
function findHeader(top: Row[]): Row | undefined {
  const scores = top.map((row) => knownHeaders(row.cells));
  const best = Math.max(...scores);
  if (best > 1) return top[scores.indexOf(best)];
  const usual = commonest(top.map((row) => filled(row).length).filter((count) => count > 1));
  const first = top.find((row) => filled(row).length >= usual);
  return first && !filled(first).some(isNumber) ? first : undefined;
}

function columnsOf(header: readonly Cell[], rows: Row[]): Column[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header.length);
  const taken = new Set<string>();
  const step = Math.ceil(rows.length / JUDGED_ROWS);
  const judged = rows.filter((_, index) => index % step === 0);
  return Array.from({ length: Math.min(width, IMPORT_LIMITS.columns) }, (_, index) => {
    const text = shortened(cellLine(header[index]), IMPORT_LIMITS.name - 10);
    const letter = columnLetter(index);
    const name = taken.has(text) ? `${text} (${letter})` : text || `Column ${letter}`;
    taken.add(name);
    const sample = rows.find(({ cells }) => !isBlank(cells[index]))?.cells[index];
    const values = judged.map(({ cells }) => cells[index]).filter((cell) => !isBlank(cell));
    if (values.length === 0 && sample !== undefined) values.push(sample);
    return { index, name, header: text, key: headerKey(text), sample: shortened(cellLine(sample)), values };
  });
}

function isTotalRow(row: Row): boolean {
  // Total is also a brand of oil, but such a row has a name as well.
  if (!row.cells.some((cell) => typeof cell === 'string' && isTotalLabel(cell))) return false;
  return filled(row).filter((cell) => !isNumber(cell) && !rawText(cell).startsWith('#')).length === 1;
}

function plain(cell: Cell): string {
  return typeof cell === 'string' && cell.length <= 60 ? cell.trim().toLowerCase() : '';
}

/** Printed lists repeat their title and header on every page. */
function withoutRepeats(rows: Row[], header: Row, titles: Row[]): Row[] {
  const names = new Set(header.cells.map(plain).filter(Boolean));
  const whole = (row: Row): string => filled(row).map(rawText).join('\n');
  const titleTexts = new Set(titles.map(whole));
  return rows.filter((row) => {
    if (titleTexts.size > 0 && titleTexts.has(whole(row))) return false;
    if (!row.cells.some((cell) => names.has(plain(cell)))) return true;
    const found = new Set(row.cells.map(plain).filter((text) => names.has(text))).size;
    if (found < 2 || found < names.size / 2) return true;
    if (
      row.cells.every((cell, index) => !names.has(plain(cell)) || plain(cell) === plain(header.cells[index]))
    ) {
      return false;
    }
    throw new Unreadable(
      `Row ${row.number} starts another table, with its columns in another order. Save each table as a file of its own.`,
    );
  });
}

/** A warning about a whole column, which is shown at its name. */
export function noteColumn(table: Table, column: Column | undefined, message: string): void {
  table.notes.push({ row: table.headerRow || 1, column: column?.name ?? '', message });
}

/** Finds a column by a space-separated list of header keys, such as `variantsku sku`. Earlier keys win. */
export function columnWithKey({ columns }: Pick<Table, 'columns'>, keys: string): Column | undefined {
  return keys.split(' ').flatMap((key) => columns.find((column) => column.key === key) ?? [])[0];
}

export function listed(columns: Column[]): string {
  return columns.map(({ name }) => `"${name}"`).join(', ');
}

export function topRows(sheet: Sheet): Row[] {
  return filledRows(
    sheet.rows.slice(0, IMPORT_LIMITS.headerRow).filter(({ number }) => number <= IMPORT_LIMITS.headerRow),
  );
}

export function tableOf(sheet: Sheet, chosenHeaderRow: number | undefined): Table {
  const all = filledRows(sheet.rows);
  const header =
    chosenHeaderRow === undefined
      ? findHeader(all.slice(0, IMPORT_LIMITS.headerRow))
      : all.find(({ number }) => number === chosenHeaderRow);
  if (chosenHeaderRow && !header)
    throw new Unreadable(`Row ${chosenHeaderRow} is empty, so it is not the header.`);
  const start = header ? all.indexOf(header) + 1 : 0;
  if (all.length - start > IMPORT_LIMITS.rows) throw tooManyRows();

  const titles = all.slice(0, Math.max(start - 1, 0));
  const body = header ? withoutRepeats(all.slice(start), header, titles) : all;
  const totals = new Set(body.filter(isTotalRow));
  const rows = body.filter((row) => !totals.has(row));
  const width = commonest(rows.map(({ cells }) => cells.length));
  const note = (message: string) => (row: Row) => ({ row: row.number, column: '', message });
  return {
    sheet: sheet.name,
    separator: sheet.separator,
    headerRow: header?.number ?? 0,
    remarks: [...titles, ...rows.slice(-5).filter((row) => filled(row).length === 1)].map((row) =>
      shortened(filled(row).map(cellLine).join(' '), 300),
    ),
    columns: columnsOf(header?.cells ?? [], rows),
    rows,
    width,
    headerWidth: header?.cells.length ?? width,
    notes: [
      ...titles
        .filter((row) => filled(row).length > 2 && filled(row).some(isNumber))
        .map(note('This row is above the column names, and is left out.')),
      ...[...totals].map(note('This row is a total, and is left out.')),
    ],
  };
}
