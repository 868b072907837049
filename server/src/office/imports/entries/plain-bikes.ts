import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { Cell, Row } from '../files/sheet.ts';
import type { Reading } from '../formats/format.ts';
import { Entry, type Repeat } from './entry.ts';
import { readBikes } from './read-lists.ts';

/** A file with more models than this reads the others anew in each row. */
const KEPT_CELLS = 50_000;

/** Keeps what `read` gives for each combination of a row's cells in these columns. */
function byCells<Value>(columns: number[], read: (row: Row) => Value): (row: Row) => Value {
  type Level = { next?: Map<Cell, Level>; value?: Value };
  const top: Level = {};
  let kept = 0;
  return (row) => {
    let level = top;
    for (const index of columns) {
      const cell = row.cells[index];
      const next = level.next?.get(cell) ?? {};
      if (next.value === undefined && !next.next) {
        if (kept++ > KEPT_CELLS) return read(row);
        level.next = (level.next ?? new Map<Cell, Level>()).set(cell, next);
      }
      level = next;
    }
    level.value ??= read(row);
    return level.value;
  };
}

/** Gives a function that reads a row's bike. It gives none if the row has several, or anything to warn of. */
export function plainBikes(
  reading: Reading,
  check: (entry: Entry) => void,
): (row: Row) => Pick<Repeat, 'model' | 'years'> | undefined {
  const columnsOf = (fields: Field[]): number[] =>
    fields.flatMap((field) => reading.chosen.get(field)?.[0]?.index ?? []);
  function bikeIn(row: Row): Fitment | undefined {
    const trial = new Entry(reading, row);
    readBikes(trial);
    return !trial.problems && trial.fitment?.length === 1 ? trial.fitment[0] : undefined;
  }
  // The model and the years are judged apart, so what was read of each in other rows can be put together.
  const modelIn = byCells(columnsOf(['make', 'model', 'note']), bikeIn);
  const yearsIn = byCells(columnsOf(['years', 'yearFrom', 'yearTo']), bikeIn);
  return (row) => {
    const trial = new Entry(reading, row);
    check(trial);
    const model = trial.problems ? undefined : modelIn(row);
    const years = model && yearsIn(row);
    return model && years && { model, years };
  };
}
