import { bikeKey, type Years } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { coversYear } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LRUCache } from 'lru-cache';
import { slotOf, yearsOf } from '../search/bikes/model-index.ts';
import type { CatalogueIndex, Entry } from '../search/catalogue-index.ts';

/** Numbers of parts, by the id of their own category. */
export type Counts = Map<number | null, number>;

/** What the index says of the visible parts for a bike: in its year or, without one, in any. */
export interface Tally {
  listed: Counts;
  /** As the catalogue's lists count for a bike: its listed parts and the universal ones, each once. */
  shown: Counts;
  /** The parts that the bike's list begins with. */
  first: Entry[];
  /** The different ranges of years that the model's parts are listed for, whatever the bike's year. */
  ranges: Years[];
}

const SHOWN_PARTS = 12;
/** The size of the cache, in counts. */
const KEPT_COUNTS = 500_000;
const TALLY_OVERHEAD = 100;

function countByCategory(parts: Entry[], counts: Counts = new Map()): Counts {
  for (const { shelf } of parts) counts.set(shelf.categoryId, (counts.get(shelf.categoryId) ?? 0) + 1);
  return counts;
}

function universalCounts(index: CatalogueIndex): Counts {
  return index.remember('universal by category', () =>
    countByCategory(
      index.universalSlots.flatMap((slot) => index.slots[slot] ?? []).filter(({ hidden }) => !hidden),
    ),
  );
}

function tally(index: CatalogueIndex, { make, model, year }: KnownBike): Tally {
  const found = new Set<Entry>();
  const ranges = new Map<number, Years>();
  for (const { rows } of index.models.find(make, model)) {
    for (const row of rows) {
      const part = index.slots[slotOf(row)];
      if (!part || part.hidden) continue;
      const years = yearsOf(row);
      ranges.set((years.yearFrom ?? 0) * 10_000 + (years.yearTo ?? 0), years);
      if (!year || coversYear(years, year)) found.add(part);
    }
  }
  const parts = [...found].sort((a, b) => a.id - b.id);
  const notUniversal = parts.filter(({ universal }) => !universal);
  return {
    listed: countByCategory(parts),
    shown: countByCategory(notUniversal, new Map(universalCounts(index))),
    first: parts.slice(0, SHOWN_PARTS),
    ranges: [...ranges.values()],
  };
}

/** A popular bike has tens of thousands of parts, so its tally is kept until a part changes. */
export function tallyParts(index: CatalogueIndex, bike: KnownBike): Tally {
  const tallies = index.remember(
    'tallies of bikes',
    () =>
      new LRUCache<string, Tally>({
        maxSize: KEPT_COUNTS,
        sizeCalculation: ({ listed, shown, ranges }) =>
          listed.size + shown.size + ranges.length + TALLY_OVERHEAD,
      }),
  );
  const kept = tallies.get(bikeKey(bike)) ?? tally(index, bike);
  tallies.set(bikeKey(bike), kept);
  return kept;
}
