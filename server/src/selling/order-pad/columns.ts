import type { Columns } from './headings.ts';
import { figureIn, quantityOf, type Reading, typedReadings, unmarked } from './readings.ts';
import { filledCells, type Row } from './rows.ts';

export type IsKnown = (number: string) => boolean;

/** Beside a longer number, this is a position or a quantity. */
const SMALL_FIGURE = /^\d{1,3}$/;

/** Keeps those that pass the test, unless none does. */
function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  return items.some(test) ? items.filter(test) : items;
}

/** Finds the column of quantities that no header names. It gives none if two could be it. */
export function quantityColumn(rows: Row[], columns: Columns, isKnown: IsKnown): number | undefined {
  const table = rows.filter((row) => filledCells(row).length > 1);
  const cellsOf = (place: number): string[] => table.map(({ cells }) => cells[place] ?? '');
  const mostly = (place: number, test: (cell: string) => boolean): boolean =>
    cellsOf(place).filter(test).length > table.length / 2;
  const width = Math.max(0, ...table.map(({ cells }) => cells.length));
  const figures = [...Array(width).keys()].filter(
    (place) =>
      ![...columns.numbers, ...columns.ignored].includes(place) &&
      mostly(place, (cell) => quantityOf(figureIn(cell)) !== null),
  );
  const isPrices = (place: number): boolean => cellsOf(place).some((cell) => /\d[.,]\d\d/.test(cell));
  const isPositions = (place: number): boolean =>
    place === 0 && table.length > 2 && cellsOf(0).every((cell, index) => Number(cell) === index + 1);
  // A column of figures that name parts may hold the numbers, unless another column does.
  const hasOtherNumbers = [...Array(width).keys()].some(
    (place) => !figures.includes(place) && mostly(place, isKnown),
  );
  const possible = hasOtherNumbers ? figures : figures.filter((place) => !mostly(place, isKnown));
  const [only, another] = preferring(
    preferring(possible, (place) => !isPrices(place)),
    (place) => !isPositions(place),
  );
  return another === undefined ? only : undefined;
}

function readingsOfCells({ cells, hasTabs }: Row, columns: Columns, isKnown: IsKnown): Reading[] {
  const { numbers, ignored, isNamed, quantity: column } = columns;
  const cell = (place: number): string => cells[place] ?? '';
  const usable = [...cells.keys()].filter((place) => cell(place) && !ignored.includes(place));
  const mayBeNumber = usable.filter((place) => numbers.length === 0 || numbers.includes(place));
  // A row may have its two cells the other way round.
  if (column !== undefined && (figureIn(cell(column)) || !isKnown(cell(column)))) {
    const figure = figureIn(cell(column));
    const others = mayBeNumber.filter((place) => place !== column).map(cell);
    return preferring(others, (number) => numbers.length > 0 || !SMALL_FIGURE.test(number)).map((number) =>
      isNamed ? { number, quantity: quantityOf(figure) } : unmarked(number, figure),
    );
  }
  return mayBeNumber.flatMap((place): Reading[] => {
    const number = cell(place);
    const figures = usable.flatMap((other) => (other === place ? [] : (figureIn(cell(other)) ?? [])));
    if (figures.length > 0) {
      const whole = preferring(figures, (figure) => quantityOf(figure) !== null);
      return whole.map((figure) => unmarked(number, figure));
    }
    // `HF204, HF303` is not one part with a description, and in `XYZ 2` the 2 is not the number.
    const isNumber = numbers.includes(place) || (hasTabs && !SMALL_FIGURE.test(number));
    return isNumber ? [{ number, quantity: 1 }] : [];
  });
}

/** Every way to read a row. */
export function readingsOf(row: Row, columns: Columns, isKnown: IsKnown): Reading[] {
  if (row.cells.length === 1) return typedReadings(row.line);
  if (columns.isNamed) return readingsOfCells(row, columns, isKnown);
  if (filledCells(row).length === 1) return typedReadings(row.line);
  if (row.hasTabs) return readingsOfCells(row, columns, isKnown);
  const typed = typedReadings(row.line);
  return typed.some(({ number, words }) => !words && isKnown(number))
    ? typed
    : [...readingsOfCells(row, columns, isKnown), ...typed];
}
