import { type ModelName, modelKey, type Years } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type Model, slotOf, yearsOf } from '../search/bikes/model-index.ts';
import type { CatalogueIndex } from '../search/catalogue-index.ts';

interface PartCounts {
  all: number;
  visible: number;
  /** Listed for all years. */
  undated: number;
  years: Years | null;
  /** The visible parts that fit in each year, from `LIMITS.firstYear` on. */
  byYear: Int32Array;
}

const { firstYear, lastYear } = LIMITS;

/** Counts each part once, however many rows and spellings list it for the model. */
function count(index: CatalogueIndex, spellings: Model[]): PartCounts {
  const counts = { all: 0, visible: 0, undated: 0, byYear: new Int32Array(lastYear - firstYear + 2) };
  const { byYear } = counts;
  let [earliest, latest]: [number, number] = [lastYear, firstYear];
  let [slot, undatedSlot, countedUntil] = [-1, -1, 0];
  // Sorted, the rows of one part follow each other in the order of their first years.
  for (const row of new Float64Array(([] as number[]).concat(...spellings.map(({ rows }) => rows))).sort()) {
    const part = index.slots[slotOf(row)];
    if (!part) continue;
    if (part.slot !== slot) {
      [slot, countedUntil] = [part.slot, firstYear];
      counts.all++;
      if (!part.hidden) counts.visible++;
    }
    const { yearFrom, yearTo } = yearsOf(row);
    const [from, to] = [yearFrom ?? firstYear, yearTo ?? lastYear];
    [earliest, latest] = [Math.min(earliest, from), Math.max(latest, to)];
    if (yearFrom === null && yearTo === null && undatedSlot !== slot) {
      undatedSlot = slot;
      counts.undated++;
    }
    if (part.hidden || to < countedUntil) continue;
    // Only the ends of a range are marked here, and the marks are added up below.
    add(byYear, Math.max(from, countedUntil) - firstYear, 1);
    countedUntil = to + 1;
    add(byYear, countedUntil - firstYear, -1);
  }
  for (let place = 1; place < byYear.length; place++) add(byYear, place, byYear[place - 1] ?? 0);
  const years = {
    yearFrom: earliest > firstYear ? earliest : null,
    yearTo: latest < lastYear ? latest : null,
  };
  return { ...counts, years: counts.all > 0 ? years : null };
}

function add(counts: Int32Array, place: number, amount: number): void {
  counts[place] = (counts[place] ?? 0) + amount;
}

const NONE: PartCounts = { all: 0, visible: 0, undated: 0, years: null, byYear: new Int32Array() };

export function partCounts(index: CatalogueIndex, { make, model }: ModelName): PartCounts {
  const spellings = index.models.find(make, model);
  const [first] = spellings;
  return first ? index.remember(`parts of ${modelKey(first)}`, () => count(index, spellings)) : NONE;
}

/** The visible parts for the year or, without one, for any. */
export function partsInYear({ visible, byYear }: PartCounts, year: number | null): number {
  return year ? (byYear[year - firstYear] ?? 0) : visible;
}
