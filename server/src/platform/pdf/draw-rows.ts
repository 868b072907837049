import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { COLOURS, PAGE, type Paper, type Style } from './paper.ts';

const SIZE = 9;
const GAP = 15;
const PADDING = 5;
const LEAST_FOR_NAMES = 140;
const SKU: Style = { size: 7.5, colour: COLOURS.soft };

export interface NamedRow {
  name: string;
  /** In small type below the name. */
  sku: string;
}

/** One of the columns of figures, after the description. */
export interface Column<Row> {
  label: string;
  cell: (row: Row) => string;
}

/**
 * The table of rows, with its headings again on every page. A `lead` column, such as a date, stands before the
 * description.
 */
export function drawRows<Row extends NamedRow>(
  paper: Paper,
  rows: Row[],
  columns: Column<Row>[],
  lead?: Column<Row>,
): void {
  function widthOf({ label, cell }: Column<Row>): number {
    const texts = new Set([label, ...rows.map(cell)]);
    return Math.max(...[...texts].map((text) => paper.widthOf(text, { size: SIZE, strong: true }))) + GAP;
  }

  const leadWidth = lead ? widthOf(lead) : 0;
  const [left, room] = [PAGE.left + leadWidth, PAGE.width - leadWidth];
  const widest = columns.map(widthOf);
  // A figure must not wrap, so very large ones are set smaller.
  const scale = Math.min(1, (room - LEAST_FOR_NAMES) / sum(widest, (width) => width));
  const widths = widest.map((width) => width * scale);
  const nameWidth = room - sum(widths, (width) => width);

  /** Writes from left to right, which is the order in which it is copied or read aloud. Gives the place below. */
  function writeRow(
    { name, sku }: NamedRow,
    textOf: (column: Column<Row>) => string,
    strong = false,
  ): number {
    if (lead) paper.write(textOf(lead), PAGE.left, paper.y, leadWidth, { size: SIZE, strong });
    const belowName = paper.write(name, left, paper.y, nameWidth, { size: SIZE, strong });
    const below = paper.write(sku, left, belowName, nameWidth, SKU);
    let x = left + nameWidth;
    for (const [index, column] of columns.entries()) {
      const width = widths[index] as number;
      paper.write(textOf(column), x, paper.y, width, { size: SIZE * scale, align: 'right', strong });
      x += width;
    }
    return below;
  }

  function drawHeadings(): void {
    const below = writeRow({ name: 'Description', sku: '' }, ({ label }) => label, true);
    paper.y = below + PADDING;
    paper.rule(COLOURS.ink);
  }

  for (const [index, row] of rows.entries()) {
    const height =
      paper.heightOf(row.name, nameWidth, { size: SIZE }) + paper.heightOf(row.sku, nameWidth, SKU);
    const headings = index === 0 ? 20 : 0;
    if (paper.makeRoom(headings + height + 2 * PADDING) || headings) drawHeadings();
    paper.y += PADDING;
    paper.y = writeRow(row, ({ cell }) => cell(row)) + PADDING;
    paper.rule(COLOURS.line);
  }
}
