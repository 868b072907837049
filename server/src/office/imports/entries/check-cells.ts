import type { Table } from '../columns/table.ts';
import { isBlank, rawText } from '../files/sheet.ts';
import { STAMP_HEADER } from '../own-format/stamp.ts';
import type { Entry } from './entry.ts';

/** In a text file, one separator too many or too few puts every later value in the wrong column. */
export function cellChecker(table: Table): (entry: Entry) => void {
  const { separator, columns, rows, width, headerWidth } = table;
  if (!separator) return () => undefined;
  const named = columns.findLastIndex(({ header }) => header) + 1 || width;
  // A row that the owner has added to the shop's own export may end before the stamp.
  const needed = columns.find(({ header }) => header === STAMP_HEADER)?.index ?? named;
  const sign = separator === '\t' ? 'tab' : `"${separator}"`;
  // Spreadsheets may leave off a row's last cells where they are empty.
  const mayEndEarly =
    width < named || rows.some(({ cells }) => cells.length >= named && isBlank(cells[named - 1]));
  const runsOn = (text: string): boolean => /[\n\r]/.test(text) && text.split(separator).length >= named;
  // A description may have line breaks and commas, so only a line with exactly a row's cells is suspect.
  const isRow = (line: string): boolean =>
    line.split(separator).length === width && !line.includes(`${separator} `);

  return (entry) => {
    const { cells } = entry.item;
    const overflows =
      cells.findLastIndex((cell) => !isBlank(cell)) >= named && (width > headerWidth || cells.length > width);
    if (overflows || cells.length > Math.max(width, headerWidth)) {
      entry.refuse(
        null,
        `The row has ${cells.length} cells for ${named} columns. A value with a ${sign} in it needs quotes.`,
      );
    } else if (cells.length < Math.min(needed, width)) {
      const message = `The row has only ${cells.length} of ${named} cells, so its values may be in the wrong columns.`;
      if (mayEndEarly) entry.warn(null, message);
      else entry.refuse(null, message);
    }
    const open = (['sku', 'name', 'brand'] as const).find((field) => runsOn(rawText(entry.cell(field))));
    if (open) entry.refuse(open, 'A quote (") is not closed, and the cell runs on into the next rows.');
    const description = rawText(entry.cell('description'));
    if (
      runsOn(description) &&
      description
        .split(/[\n\r]/)
        .slice(1)
        .some(isRow)
    ) {
      entry.warn('description', 'The text seems to hold other rows. Check that its quote (") is closed.');
    }
  };
}
