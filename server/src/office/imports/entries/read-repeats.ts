import { BIKE_FIELDS } from '../columns/chosen.ts';
import type { Row } from '../columns/table.ts';
import type { Cell } from '../files/sheet.ts';
import type { Item, Reading } from '../formats/format.ts';
import { type Entry, isEntry, partKeyOf, type Repeat } from './entry.ts';
import { plainBikes } from './plain-bikes.ts';

// A list of fitment has a row for each part and bike, so most rows only repeat their part. Reading and planning those
// one by one would take several times the time and memory. A part's first row is treated apart, since it carries the
// write and most warnings. So its second row is the one that stands for the later ones.

interface Steps {
  /** Checks that a row's cells are in their columns. */
  check(entry: Entry): void;
  /** Checks a row and reads all of it. */
  read(item: Item): Entry;
}

/** A part's latest entry. */
interface Latest {
  entry: Entry;
  /** The part's latest entry whose bike could be read. */
  twin?: Entry;
  /** True if the entry has an earlier twin, and can stand for later ones. */
  mayStand: boolean;
}

/** The places of the columns that are read, other than the bike's, and of those that name the part. */
function partColumns({ chosen, extras }: Reading): { naming: number[]; all: number[] } {
  const fields = [...chosen].filter(([field]) => !BIKE_FIELDS.includes(field));
  const all = [...fields.flatMap(([, columns]) => columns), ...Object.values(extras)];
  const naming = [extras.id, chosen.get('sku')?.[0], chosen.get('name')?.[0]];
  return {
    naming: naming.flatMap((column) => column?.index ?? []),
    all: all.flatMap((column) => column?.index ?? []),
  };
}

/** Gives the table's rows in their order. `itemOf` must make an item from the cells of its own row alone. */
export function readWithRepeats(
  reading: Reading,
  itemOf: (row: Row) => Item,
  { check, read }: Steps,
): (Entry | Repeat)[] {
  const { naming, all } = partColumns(reading);
  const plainBike = plainBikes(reading, check);
  const byKey = new Map<string, Latest>();
  const byCell = new Map<Cell, Latest>();
  const nameOf = ({ cells }: Row): Cell => cells[naming.find((index) => cells[index]) ?? 0];
  const isTwin = ({ cells }: Row, { cells: others }: Row): boolean =>
    all.every((index) => cells[index] === others[index]);

  const lines = reading.table.rows.map((row) => {
    const bike = plainBike(row);
    const known = byCell.get(nameOf(row));
    if (bike && known?.mayStand && isTwin(row, known.entry.item)) {
      const repeat = { row, of: known.entry, model: bike.model, years: bike.years, isNew: false };
      known.entry.repeats ??= [];
      known.entry.repeats.push(repeat);
      return repeat;
    }
    const entry = read(itemOf(row));
    const key = partKeyOf(entry);
    const latest = byKey.get(key) ?? { entry, mayStand: false };
    latest.entry = entry;
    latest.mayStand = Boolean(bike && latest.twin && isTwin(row, latest.twin.item));
    if (bike) latest.twin = entry;
    byKey.set(key, latest);
    byCell.set(nameOf(row), latest);
    return entry;
  });
  // A copy has none of the spare room that `push` leaves in a list.
  for (const entry of lines.filter(isEntry)) entry.repeats &&= entry.repeats.slice();
  return lines;
}
