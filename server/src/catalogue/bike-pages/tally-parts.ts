import { bikeKey, type Years } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { rangesWithParts } from '../search/bikes/bike-choices.ts';
import { partsFor, universalParts } from '../search/bikes/bike-filter.ts';
import { FLAGS } from '../search/blocks/block.ts';
import type { CatalogueIndex } from '../search/catalogue-index.ts';
import { COUNT_SIZE, type Counts, countByCategory } from '../search/category-tree.ts';
import { keep } from '../search/id-lists.ts';

/** What the index says of the visible parts for a bike: in its year or, without one, in any. */
export interface Tally {
  listed: Counts;
  /** As the catalogue's lists count for a bike: its listed parts and the universal ones, each once. */
  shown: Counts;
  /** The parts that the bike's list begins with. */
  first: number[];
  /** The different ranges of years that the model's parts are listed for, whatever the bike's year. */
  ranges: Years[];
}

const SHOWN_PARTS = 12;

function universalCounts(index: CatalogueIndex): Counts {
  return index.remember('universal by category', () =>
    countByCategory(index, keep(universalParts(index), index.parts.isVisible)),
  );
}

function tally(index: CatalogueIndex, { make, model, year }: KnownBike): Tally {
  const models = index.models.find(make, model);
  const ids = index.matching(partsFor(index, models, year, false), index.parts.isVisible);
  const notUniversal = keep(ids, (id) => !index.parts.has(id, FLAGS.universal));
  return {
    listed: countByCategory(index, ids),
    shown: countByCategory(index, notUniversal, new Map(universalCounts(index))),
    first: [...ids.subarray(0, SHOWN_PARTS)],
    ranges: rangesWithParts(index, models, false),
  };
}

/** A popular bike has tens of thousands of parts, so its tally is kept until a part changes. */
export function tallyParts(index: CatalogueIndex, bike: KnownBike): Tally {
  return index.keep(
    `tally ${bikeKey(bike)}`,
    () => tally(index, bike),
    ({ listed, shown, ranges }) => (listed.size + shown.size + ranges.length) * COUNT_SIZE,
  );
}
