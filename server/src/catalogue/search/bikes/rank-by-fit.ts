import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { CatalogueIndex } from '../catalogue-index.ts';
import { type Ids, sortBy } from '../id-lists.ts';
import type { Scores } from '../word-index.ts';
import { partsFor } from './bike-filter.ts';

/** These factors are enough to decide between similar scores, but never lift a word match above an exact number. */
const WEIGHTS = { listed: 5, unknown: 4, notListed: 3 };

/** Reorders a search's ranked parts, so that those for the bike come first and those for other bikes last. */
export function rankByFit(index: CatalogueIndex, ids: Ids, scores: Scores, bike: Bike): Ids {
  const listed = partsFor(index, index.models.find(bike.make, bike.model), bike.year, false);
  return sortBy(ids, (id) => {
    const otherwise = index.parts.isForSomeBikes(id) ? WEIGHTS.notListed : WEIGHTS.unknown;
    return -(scores[id] ?? 0) * (listed[id] ? WEIGHTS.listed : otherwise);
  });
}
