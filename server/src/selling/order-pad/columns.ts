import type { Columns } from './headings.ts';
import {
  countIn,
  figureIn,
  isLikePrice,
  quantityOf,
  type Reading,
  typedReadings,
  unmarked,
  withPriceDoubt,
} from './readings.ts';
import { filledCells, type Row } from './rows.ts';

export type IsKnown = (number: string) => boolean;

/** Beside a longer number, this is a position or a quantity. */
const SMALL_FIGURE = /^\d{1,3}$/;

/** Keeps those that pass the test, unless none does. */
function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  return items.some(test) ? items.filter(test) : items;
}

/** Finds the column of quantities that no header names. It gives none if two could be it. */
function quantityColumn(table: Row[], columns: Columns, isKnown: IsKnown): number | undefined {
  const cellsOf = (place: number): string[] => table.map(({ cells }) => cells[place] ?? '');
  const mostly = (place: number, test: (cell: string) => boolean): boolean =>
    cellsOf(place).filter(test).length > table.length / 2;
  const width = Math.max(0, ...table.map(({ cells }) => cells.length));
  const figures = [...Array(width).keys()].filter(
    (place) =>
      ![...columns.numbers, ...columns.ignored, ...columns.doubtful].includes(place) &&
      mostly(place, (cell) => quantityOf(figureIn(cell)) !== null),
  );
  const isPrices = (place: number): boolean => cellsOf(place).some(isLikePrice);
  // A column of figures that name parts may hold the numbers, unless another column does.
  const hasOtherNumbers = [...Array(width).keys()].some(
    (place) => !figures.includes(place) && mostly(place, isKnown),
  );
  const possible = hasOtherNumbers ? figures : figures.filter((place) => !mostly(place, isKnown));
  const [only, another] = preferring(possible, (place) => !isPrices(place));
  return another === undefined ? only : undefined;
}

/** Adds what the rows show to what their header says. */
export function settleColumns(rows: Row[], header: Columns, isKnown: IsKnown): Columns {
  if (header.isNamed) return header;
  const table = rows.filter((row) => filledCells(row).length > 1);
  const columns = { ...header };
  // A first column that counts 1, 2, 3 may hold positions, and under "No." it does.
  if (table.length > 2 && table.every(({ cells }, index) => Number(cells[0]) === index + 1)) {
    const kind = header.doubtful.includes(0) ? 'ignored' : 'doubtful';
    columns[kind] = [...header[kind], 0];
  }
  return { ...columns, quantity: quantityColumn(table, columns, isKnown) };
}

/** A row without a quantity means one unit. If a cell may hold a quantity after all, that is a reading too. */
function oneUnless(number: string, otherCells: string[]): Reading[] {
  const counts = otherCells.flatMap((cell) => countIn(cell) ?? []);
  const readings = counts.map((count) => unmarked(number, count));
  const whole = readings.filter(({ quantity }) => quantity !== null);
  const isUnreadable = whole.length === 0 && !counts.every(isLikePrice);
  return [...whole, { number, quantity: isUnreadable ? null : 1 }];
}

function readingsOfCells({ cells, hasTabs }: Row, columns: Columns, isKnown: IsKnown): Reading[] {
  const { numbers, ignored, doubtful, isNamed, quantity: column } = columns;
  const cell = (place: number): string => cells[place] ?? '';
  const usable = [...cells.keys()].filter((place) => cell(place) && !ignored.includes(place));
  const mayBeNumber = usable.filter((place) => numbers.length === 0 || numbers.includes(place));
  // A row may have its two cells the other way round.
  if (column !== undefined && (figureIn(cell(column)) || !isKnown(cell(column)))) {
    const figure = figureIn(cell(column));
    const others = mayBeNumber.filter((place) => place !== column).map(cell);
    return preferring(others, (number) => numbers.length > 0 || !SMALL_FIGURE.test(number)).flatMap(
      (number) =>
        isNamed ? { number, quantity: quantityOf(figure) } : withPriceDoubt(unmarked(number, figure), figure),
    );
  }
  return mayBeNumber.flatMap((place): Reading[] => {
    const number = cell(place);
    const others = usable.filter((other) => other !== place);
    const figures = others.flatMap((other) =>
      doubtful.includes(other) ? [] : (figureIn(cell(other)) ?? []),
    );
    if (figures.length > 0) {
      const whole = preferring(figures, (figure) => quantityOf(figure) !== null);
      return whole.flatMap((figure) => withPriceDoubt(unmarked(number, figure), figure));
    }
    // `HF204, HF303` is not one part with a description, and in `XYZ 2` the 2 is not the number.
    const isNumber = numbers.includes(place) || (hasTabs && !SMALL_FIGURE.test(number));
    return isNumber ? oneUnless(number, others.map(cell)) : [];
  });
}

/** Every way to read a row. */
export function readingsOf(row: Row, columns: Columns, isKnown: IsKnown): Reading[] {
  if (row.cells.length === 1) return typedReadings(row.line);
  if (columns.isNamed) return readingsOfCells(row, columns, isKnown);
  if (filledCells(row).length === 1) return typedReadings(row.line);
  if (row.hasTabs) return readingsOfCells(row, columns, isKnown);
  const typed = typedReadings(row.line);
  return typed.some(({ number, words }) => !words && isKnown(number) && !/[,;|]/.test(number))
    ? typed
    : [...readingsOfCells(row, columns, isKnown), ...typed];
}
