import { columnLetter } from '../imports/files/sheet.ts';
import { isTotal } from '../imports/values/non-rows.ts';
import { quoted, shortened } from '../imports/values/text.ts';
import type { ListFile } from '../list-imports/list-report.ts';

export type Rows = ListFile['rows'];

const DITTO = /^(-?["“”„〃″]-?|''|ditto|do\.)$/i;

export const NO_QUANTITIES = 'No column of quantities was found, so each is 1.';
export const NO_NUMBERS = 'No column of part numbers was found.';

export function isDitto(text: string): boolean {
  return DITTO.test(text);
}

/** Leaves out the totals, and gives each ditto mark the last text above it. */
export function plainRows<Row extends Rows[number]>(rows: Row[]): Row[] {
  const above: string[] = [];
  return rows
    .filter(({ cells }) => !isTotal(cells))
    .map((row) => ({
      ...row,
      cells: row.cells.map((text, column) => {
        if (isDitto(text)) return above[column] ?? text;
        if (text) above[column] = text;
        return text;
      }),
    }));
}

/** Names each column that holds something and is not read. One without a heading is known by its first cell. */
export function unusedColumnNotes(header: string[], body: Rows, used: (number | undefined)[]): string[] {
  const names: string[] = [];
  for (const { row, cells } of body)
    for (const [column, text] of cells.entries())
      if (text && !used.includes(column))
        names[column] ??= header[column] || `column ${columnLetter(column)} (${quoted(text)} in row ${row})`;
  if (names.length === 0) return [];
  const isShifted = header.length > 0 && names.length > header.length;
  const hint = isShifted ? '. A comma in a name may have moved the cells of such rows, so check them.' : '';
  const listed = names.filter(Boolean).map((name) => shortened(name, 100));
  return [`These columns are not used: ${listed.join(', ')}${hint}`];
}
