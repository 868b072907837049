import type { ModelName, Years } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Model } from '../search/bikes/model-index.ts';
import { eachRow } from '../search/bikes/model-rows.ts';
import { yearsOf } from '../search/blocks/fitment-terms.ts';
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
/** Packed years are below this. */
const RANGES = 2 ** 16;

/** Counts each part once, however many rows and spellings list it for the model. */
function count(index: CatalogueIndex, spellings: Model[]): PartCounts {
  const counts = { all: 0, visible: 0, undated: 0, byYear: new Int32Array(lastYear - firstYear + 2) };
  const { byYear } = counts;
  let [earliest, latest]: [number, number] = [lastYear, firstYear];
  let [current, undatedId, countedUntil] = [0, 0, 0];
  const rows: number[] = [];
  eachRow(index.parts, spellings, (id, years) => rows.push(id * RANGES + years));
  // Sorted, the rows of one part follow each other in the order of their first years.
  for (const row of new Float64Array(rows).sort()) {
    const id = Math.floor(row / RANGES);
    const isVisible = index.parts.isVisible(id);
    if (id !== current) {
      [current, countedUntil] = [id, firstYear];
      counts.all++;
      if (isVisible) counts.visible++;
    }
    const { yearFrom, yearTo } = yearsOf(row % RANGES);
    const [from, to] = [yearFrom ?? firstYear, yearTo ?? lastYear];
    [earliest, latest] = [Math.min(earliest, from), Math.max(latest, to)];
    if (yearFrom === null && yearTo === null && undatedId !== id) {
      undatedId = id;
      counts.undated++;
    }
    if (!isVisible || to < countedUntil) continue;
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

/** By a model's first spelling. An edit changes few models, and the counts of the others stay. */
const kept = new WeakMap<Model, { counts: PartCounts; madeFrom: string }>();

export function partCounts(index: CatalogueIndex, { make, model }: ModelName): PartCounts {
  const spellings = index.models.find(make, model);
  const [first] = spellings;
  if (!first) return NONE;
  const madeFrom = spellings.map(({ term, lastChange }) => term + lastChange).join();
  const known = kept.get(first);
  if (known?.madeFrom === madeFrom) return known.counts;
  const counts = count(index, spellings);
  kept.set(first, { counts, madeFrom });
  return counts;
}

/** The visible parts for the year or, without one, for any. */
export function partsInYear({ visible, byYear }: PartCounts, year: number | null): number {
  return year ? (byYear[year - firstYear] ?? 0) : visible;
}
