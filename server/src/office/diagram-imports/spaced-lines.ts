import { isTotal } from '../imports/values/non-rows.ts';
import { columnsNamedIn, isHeader } from './column-names.ts';
import { looksLikeQuantity, looksLikeReference } from './looks.ts';
import { cellsOfSpaced, type Layout, placeOfQuantity, type SpacedRow, spacedRow } from './spaced-row.ts';
import type { Rows } from './table-rows.ts';

export type DoubtedRows = (Rows[number] & { doubts?: string[] })[];

/** A list has quantities if this share of its rows has a figure for one. Fewer are sizes, as in NUT, FLANGE 6. */
const COUNTED_SHARE = 0.75;

/** Whether the lines are columns with only spaces between them, as text from a PDF is. */
export function isSpaced(lines: string[]): boolean {
  const startsRow = (gap: RegExp): number =>
    lines.filter((line) => {
      const [, first = '', rest = ''] = /^([^\s,;|]+)(.*)/.exec(line.trim()) ?? [];
      return looksLikeReference(first) && gap.test(rest);
    }).length;
  const spaced = startsRow(/^ +[^\s,;|][^\t]*$/);
  return spaced > startsRow(/^ *[\t,;|]/) && spaced > lines.filter((line) => line.includes('\t')).length;
}

function quantitiesUnder(header: string): Layout['quantity'] {
  const { quantity, name = 0 } = columnsNamedIn(header.split(/ +/));
  if (quantity === undefined) return 'none';
  return quantity < name ? 'beforeName' : 'afterName';
}

function layoutOf(header: string | undefined, all: SpacedRow[]): Layout {
  const numbered = all.filter(({ number }) => number);
  const rows = numbered.length > 0 ? numbered : all.filter(({ ref }) => ref);
  const counted = rows.filter((row) => placeOfQuantity(row, 'either') >= 0);
  const guessed = counted.length >= COUNTED_SHARE * rows.length ? 'either' : 'none';
  const leading = numbered.filter(({ words, numberAt }) => words.slice(0, numberAt).every(looksLikeQuantity));
  return {
    quantity: header ? quantitiesUnder(header) : guessed,
    isNumberFirst: 2 * leading.length >= numbered.length,
    hasPrices: /\b(price|cost|rrp|msrp|preis|prix|precio|prezzo|prijs)\b/i.test(header ?? ''),
  };
}

/** Splits each line as `cellsOfSpaced` does. Headers and totals are left out, and any other line stays one cell. */
export function splitSpaced(lines: { row: number; text: string }[]): DoubtedRows {
  const read = lines.map((line) => ({ ...line, ...spacedRow(line.text) }));
  const isRow = ({ ref, number, words }: SpacedRow): boolean =>
    Boolean(number || (ref && /[^\d ]/.test(words.join(''))));
  const headers = read.filter((line) => !isRow(line) && isHeader(line.text.split(/ +/)));
  const layout = layoutOf(headers[0]?.text, read);
  return read
    .filter((line) => !headers.includes(line) && !isTotal([line.text]))
    .map((line) => ({
      row: line.row,
      ...(isRow(line) ? cellsOfSpaced(line, layout) : { cells: [line.text] }),
    }));
}
