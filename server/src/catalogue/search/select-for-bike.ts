import { isSameBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { countingBike } from '@motorcycle-parts/shared/catalogue/fitment/counting-bike';
import type { Bike, KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Database } from '../../platform/database/tables.ts';
import type { CurrentTerms } from '../parts/sale-terms.ts';
import { rankByFit } from './bikes/rank-by-fit.ts';
import { currentIndex } from './current-index.ts';
import { type PartListQuery, type Selection, selectParts } from './select-parts.ts';

export interface BikeSearch extends PartListQuery {
  /** If this is set, each part's fit is judged for this bike, even when the search words name another. */
  bike?: Bike | undefined;
  /** The bike that the rider has chosen. A bike that the search words name takes its place. */
  chosen?: Bike | undefined;
  onlyForBike?: boolean | undefined;
}

export interface BikeSelection extends Selection {
  fitFor: KnownBike | null;
}

/** Selects a search's parts, and decides the one bike (`fitFor`) that fits, ranking and `onlyForBike` all use. */
export async function selectForBike(
  db: Database,
  { filter = {}, sort, bike, chosen, onlyForBike, mayLeaveOut }: BikeSearch,
  terms: CurrentTerms,
): Promise<BikeSelection> {
  const select = (only: KnownBike | null): Promise<Selection> =>
    selectParts(db, { sort, mayLeaveOut, filter: onlyForBike ? { ...filter, ...only } : filter }, terms);

  const asked = countingBike(bike ?? chosen ?? filter, null);
  const given = asked && (await currentIndex(db, terms.revision)).models.respell(asked);
  let selection = await select(given);
  const fitFor = bike ? given : countingBike(selection.match?.understood ?? null, given);
  // Whether the words name another bike is known only after searching, so the search is repeated for that bike.
  if (onlyForBike && fitFor && !isSameBike(fitFor, given)) selection = await select(fitFor);

  const { index, parts, match } = selection;
  const ranks = chosen && fitFor && match && !sort;
  return { ...selection, fitFor, parts: ranks ? rankByFit(index, parts, match.scores, fitFor) : parts };
}
