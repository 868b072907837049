import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import type { Cell, Row } from '../imports/files/sheet.ts';
import { isRule, isTotal } from '../imports/values/non-rows.ts';
import { cellLine } from '../imports/values/text.ts';
import type { ListFile } from './list-report.ts';

type Rows = ListFile['rows'];

/** A workbook keeps 15 digits of a number. A longer one is written with an exponent, so that it cannot pass for whole. */
function textOf(cell: Cell): string {
  const value = typeof cell === 'object' ? cell.value : cell;
  return typeof value === 'number' && value >= 1e15 ? value.toExponential() : cellLine(cell);
}

/** The rows of a sheet that say something, as tidy text. */
export function listRows(rows: Row[]): Rows {
  return rows
    .map(({ number, cells }) => ({ row: number, cells: Array.from(cells, textOf) }))
    .filter(({ cells }) => cells.some((cell) => cell && !isRule(cell)));
}

/** What is above the header is a title. A total is left out, and so is the header where a new page repeats it. */
export function splitAtHeader(
  rows: Rows,
  isHeader: (cells: string[]) => boolean,
): { header: string[]; body: Rows } | undefined {
  const first = rows.slice(0, IMPORT_LIMITS.headerRow).find(({ cells }) => isHeader(cells));
  if (!first) return undefined;
  const keyed = (cells: string[]): string => keyOf(cells.join(''));
  const names = keyed(first.cells);
  const body = rows.filter(({ row, cells }) => row > first.row && keyed(cells) !== names && !isTotal(cells));
  return { header: first.cells, body };
}
