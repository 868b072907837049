import { isSameBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { countingBike } from '@motorcycle-parts/shared/catalogue/fitment/counting-bike';
import type { Bike, KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { rankByFit } from './bikes/rank-by-fit.ts';
import type { CatalogueIndex } from './catalogue-index.ts';
import type { QueryMatch } from './match-query.ts';
import type { Order } from './part-order.ts';
import { type PartListQuery, type Selection, selectParts } from './select-parts.ts';

export interface BikeSearch extends PartListQuery {
  /** If this is set, each part's fit is judged for this bike, even when the search words name another. */
  bike?: Bike | undefined;
  /** The bike that the rider has chosen. A bike that the search words name takes its place. */
  chosen?: Bike | undefined;
  onlyForBike?: boolean | undefined;
}

export interface BikeSelection extends Omit<Selection, 'match'> {
  fitFor: KnownBike | null;
  /** How the words were read. */
  match: Omit<QueryMatch, 'ids' | 'scores'> | undefined;
}

/** Selects a search's parts, and decides the one bike (`fitFor`) that fits, ranking and `onlyForBike` all use. */
export function selectForBike(
  index: CatalogueIndex,
  { filter = {}, sort, bike, chosen, onlyForBike, mayLeaveOut }: BikeSearch,
  order: Order,
): BikeSelection {
  const select = (only: KnownBike | null): Selection =>
    selectParts(index, { sort, mayLeaveOut, filter: onlyForBike ? { ...filter, ...only } : filter }, order);

  const asked = countingBike(bike ?? chosen ?? filter, null);
  const given = asked && index.models.respell(asked);
  let selection = select(given);
  const fitFor = bike ? given : countingBike(selection.match?.understood ?? null, given);
  // Whether the words name another bike is known only after searching, so the search is repeated for that bike.
  if (onlyForBike && fitFor && !isSameBike(fitFor, given)) selection = select(fitFor);

  const { ids, unsorted } = selection;
  if (!selection.match) return { ids, unsorted, fitFor, match: undefined };
  const { ids: _matching, scores, ...match } = selection.match;
  return {
    ids: chosen && fitFor && !sort ? rankByFit(index, ids, scores, fitFor) : ids,
    unsorted,
    fitFor,
    match,
  };
}
