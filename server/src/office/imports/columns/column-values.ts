import { type Cell, rawText } from '../files/sheet.ts';
import { readNumber } from '../values/numbers.ts';
import { cellLine, withoutDecimals, yesOrNo } from '../values/text.ts';
import type { Column, Table } from './table.ts';

// What a column's values show that it can hold, whatever it is called.

export function numberOf(cell: Cell, kind: 'money' | 'count' = 'money'): number | undefined {
  return readNumber(cell, kind)?.values['.'];
}

function mostly({ values }: Column, test: (cell: Cell) => boolean): boolean {
  return values.filter(test).length > values.length / 2;
}

export function allMatch({ values }: Column, pattern: RegExp): boolean {
  return values.length > 0 && values.every((cell) => pattern.test(withoutDecimals(cellLine(cell))));
}

export function holdsNumbers(column: Column): boolean {
  return mostly(column, (cell) => numberOf(cell) !== undefined);
}

/** A column of zeros is a price that nobody has filled in. */
export function holdsPrices(column: Column): boolean {
  return holdsNumbers(column) && column.values.some((cell) => (numberOf(cell) ?? 0) > 0);
}

export function holdsCounts({ values }: Column): boolean {
  return values.some((cell) => numberOf(cell, 'count') !== undefined);
}

export function holdsYesOrNo({ values }: Column): boolean {
  return values.some((cell) => yesOrNo(cellLine(cell)) !== undefined);
}

export function holdsWords(column: Column): boolean {
  return mostly(column, (cell) => /\p{L}/u.test(rawText(cell)) && !/^https?:/.test(rawText(cell)));
}

/** Tests for codes such as BP-07 or 15410: single words with a digit, which differ in nearly every row. */
export function holdsCodes(column: Column): boolean {
  const texts = column.values.map(cellLine);
  const codes = new Set(texts.filter((text) => /^(?=.*\d)\w[\w./-]{0,39}$/.test(text)));
  return codes.size > 0 && codes.size >= 0.8 * texts.length;
}

/** Tests whether the column only numbers the rows: 1, 2, 3 and so on. */
export function countsRows({ rows }: Table, { index }: Column): boolean {
  return rows.slice(0, 20).every(({ cells }, at) => cellLine(cells[index]) === String(at + 1));
}

export function areAlike({ rows }: Table, [first, ...others]: Column[]): boolean {
  return others.every(({ index }) =>
    rows.every(({ cells }) => rawText(cells[index]) === rawText(cells[first?.index ?? index])),
  );
}

const ROWS_COMPARED = 500;

/** Tests whether one column's amount is the lower in most of the rows that have both. */
export function isBelow({ rows }: Table, lower: Column, higher: Column): boolean {
  const gaps = rows.slice(0, ROWS_COMPARED).flatMap(({ cells }) => {
    const [low, high] = [numberOf(cells[lower.index]), numberOf(cells[higher.index])];
    return low && high ? low - high : [];
  });
  return gaps.filter((gap) => gap < 0).length > gaps.length / 2;
}
