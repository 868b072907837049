import { type IsKnown, readingsOf, settleColumns } from './columns.ts';
import { type Columns, headerOf, isCaption, isTitle, UNNAMED } from './headings.ts';
import { type Reading, typedReadings } from './readings.ts';
import { numbersInRemark, numbersOrderedIn } from './remarks.ts';
import { filledCells, type Row } from './rows.ts';

export interface ReadLine {
  row: number;
  text: string;
  readings: Reading[];
  /** What a cell may ask for besides the row's own part. */
  alsoOrdered: string[];
}

/** Everything in a row that could be a number, so that the catalogue is asked only once. */
export function possibleNumbers(row: Row): string[] {
  const typed = typedReadings(row.line).flatMap(({ number, remark }) => [number, ...numbersInRemark(remark)]);
  return [...filledCells(row), ...typed, ...numbersOrderedIn(row)];
}

/** Tells the lines from the headings, and reads each by the header above it. A row that names a part is a line. */
export function readLines(rows: Row[], isKnown: IsKnown): { lines: ReadLine[]; headings: string[] } {
  // A short figure in a title, as in "Week 12", says nothing, even if it is some part's SKU.
  const namesPart = (row: Row): boolean =>
    possibleNumbers(row).some((number) => isKnown(number) && (number === row.line || number.length > 2));
  const headers = rows.map((row) => headerOf(row, namesPart));
  const firstHeader = headers.findIndex(Boolean);
  const hasTitleBlock = firstHeader > 0 && !rows.slice(0, firstHeader).some(namesPart);
  const isTable = rows.some((row) => row.hasTabs && filledCells(row).length > 1);

  const headings: string[] = [];
  const blocks: { columns: Columns; rows: Row[] }[] = [{ columns: UNNAMED, rows: [] }];
  for (const [index, row] of rows.entries()) {
    const header = headers[index];
    const isAtTop = index === headings.length && blocks.length === 1 && index < rows.length - 1;
    const isAbove = isAtTop && (hasTitleBlock || isTitle(row, isTable));
    if (header) blocks.push({ columns: header, rows: [] });
    if (header || ((isAbove || isCaption(row)) && !namesPart(row))) headings.push(row.line);
    else blocks.at(-1)?.rows.push(row);
  }

  const lines = blocks.flatMap((block) => {
    const columns = settleColumns(block.rows, block.columns, isKnown);
    return block.rows.map((row) => ({
      row: row.row,
      text: row.text,
      readings: readingsOf(row, columns, isKnown),
      alsoOrdered: numbersOrderedIn(row),
    }));
  });
  return { lines, headings };
}
