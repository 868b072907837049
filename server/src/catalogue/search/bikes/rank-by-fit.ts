import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { CatalogueIndex, Entry } from '../catalogue-index.ts';
import type { Scores } from '../word-index.ts';
import { partsFor } from './bike-filter.ts';

/** These factors are enough to decide between similar scores, but never lift a word match above an exact number. */
const WEIGHTS = { listed: 1.25, unknown: 1, notListed: 0.75 };

/** Reorders a search's ranked parts, so that those for the bike come first and those for other bikes last. */
export function rankByFit(
  index: CatalogueIndex,
  parts: readonly Entry[],
  scores: Scores,
  bike: Bike,
): Entry[] {
  const listed = partsFor(index, index.models.find(bike.make, bike.model), bike.year, false);
  const weighted = new Float32Array(listed.length);
  for (const { slot, hasFitment, universal } of parts) {
    const otherwise = hasFitment && !universal ? WEIGHTS.notListed : WEIGHTS.unknown;
    weighted[slot] = (scores[slot] ?? 0) * (listed[slot] ? WEIGHTS.listed : otherwise);
  }
  return parts.toSorted((a, b) => (weighted[b.slot] ?? 0) - (weighted[a.slot] ?? 0));
}
