import { type ListRow, refKey } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-list';
import type { Spot } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { modelKey, type Years } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { type Fitment, newFitmentSchema } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { readYear, readYears } from '../../catalogue/fitment/read-years.ts';
import { Unreadable } from '../imports/files/unreadable.ts';
import { quoted } from '../imports/values/text.ts';
import type { Cells, Field } from './column-names.ts';
import { readRow, referenceIn } from './read-row.ts';
import { type Size, spotsOfRow, type Unit } from './read-spots.ts';
import { eachRow, type SheetDiagram, type SheetRow } from './sheet-diagrams.ts';

function yearsIn(cell: Cells): Years[] {
  // A spreadsheet drops the zero of 07.
  const [years = '', from = '', to = ''] = (['years', 'yearFrom', 'yearTo'] as const).map((field) =>
    cell(field).replace(/^\d$/, '0$&'),
  );
  const [yearFrom, yearTo] = [readYear(from || years), readYear(to)];
  const ends = yearFrom === undefined || yearTo === undefined ? undefined : [{ yearFrom, yearTo }];
  const spans = years && !to ? readYears(years) : ends;
  if (spans) return spans;
  const written = [years, from, to].filter(Boolean).join(' ');
  throw new Unreadable(`${quoted(written)} is not a year or a range of years, such as 2007-2012 or 2015+.`);
}

const YEARS: Field[] = ['years', 'yearFrom', 'yearTo'];
const BIKE: Field[] = ['make', 'model', ...YEARS];

/** Fills in each row's bike from above, as far as the row names no other. Another model with no years has them all. */
function withBikes(rows: SheetRow[]): SheetRow[] {
  let above: Partial<Record<Field, string>> = {};
  return rows.map(({ row, cell }) => {
    const differs = (field: Field): boolean =>
      cell(field) !== '' && keyOf(cell(field)) !== keyOf(above[field] ?? '');
    const make = cell('make') || above.make;
    const model = cell('model') || (differs('make') ? '' : above.model);
    const hasOwnYears = differs('make') || differs('model') || YEARS.some(cell);
    const years = hasOwnYears ? Object.fromEntries(YEARS.map((field) => [field, cell(field)])) : above;
    const bike: typeof above = { ...years, make, model };
    above = bike;
    return { row, cell: (field) => bike[field] ?? cell(field) };
  });
}

export function bikesOf({ rows }: SheetDiagram): Fitment[] {
  const bikes = new Map<string, Fitment>();
  const seen = new Set<string>();
  eachRow(withBikes(rows), (cell) => {
    const written = BIKE.map(cell).join('\n');
    if (seen.has(written) || (!cell('make') && !cell('model'))) return [];
    seen.add(written);
    for (const years of yearsIn(cell)) {
      const { data, error } = newFitmentSchema.safeParse({
        make: cell('make'),
        model: cell('model'),
        ...years,
      });
      if (!data)
        throw new Unreadable(
          `The ${String(error.issues[0]?.path[0])} ${error.issues[0]?.message}.`
            .replace('yearTo', 'last year')
            .replace('yearFrom', 'first year'),
        );
      const key = `${modelKey(data)} ${data.yearFrom} ${data.yearTo}`;
      bikes.set(key, bikes.get(key) ?? data);
    }
    return [];
  });
  return [...bikes.values()];
}

/** Whether rows without a remark give one reference other parts for one bike than for the next. */
export function differsByBike({ rows }: SheetDiagram): boolean {
  const numbers = new Map<string, Map<string, Set<string>>>();
  for (const { cell } of withBikes(rows)) {
    if (!cell('ref') || !cell('model') || !cell('number') || cell('remark')) continue;
    const bike = BIKE.map(cell).join();
    const byBike = numbers.get(refKey(cell('ref'))) ?? new Map<string, Set<string>>();
    byBike.set(bike, (byBike.get(bike) ?? new Set<string>()).add(keyOf(cell('number'))));
    numbers.set(refKey(cell('ref')), byBike);
  }
  return [...numbers.values()].some(
    (byBike) => new Set([...byBike.values()].map((set) => [...set].sort().join())).size > 1,
  );
}

type Placed = ListRow & { spots: Spot[] };

/** A row that is repeated, for another spot or another bike, counts once. */
export function listOf(
  { rows }: SheetDiagram,
  unit: Unit,
  size: Size | undefined,
): { list: Placed[]; notes: string[] } {
  const list = new Map<string, Placed>();
  const lastOf = new Map<string, Placed>();
  let ref = '';
  const notes = eachRow(rows, (cell, place) => {
    ref = referenceIn(cell('ref')) || ref;
    const spots = spotsOfRow(cell, unit, size);
    if (!cell('number') && !cell('name')) {
      const above = lastOf.get(refKey(ref));
      if (!above && (cell('ref') || cell('x'))) throw new Unreadable('It has no part number and no name.');
      above?.spots.push(...spots);
      return [];
    }
    const { row, note } = readRow(cell, ref);
    const key = [refKey(ref), keyOf(row.number), keyOf(row.name), row.quantity, row.remark].join('\n');
    const placed = list.get(key) ?? { ...row, spots: [] };
    placed.spots.push(...spots);
    list.set(key, placed);
    lastOf.set(refKey(ref), placed);
    return note ? [`Row ${place}: ${note}`] : [];
  });
  return { list: [...list.values()], notes };
}
