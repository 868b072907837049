import { isSameBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { countingBike } from '@motorcycle-parts/shared/catalogue/fitment/counting-bike';
import type { Bike, KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { rankByFit } from './bikes/rank-by-fit.ts';
import { type PartListQuery, type Selection, selectParts } from './select-parts.ts';

export interface BikeSearch extends PartListQuery {
  /** Every fit is for this bike, whatever the words name. */
  bike?: Bike | undefined;
  /** The rider's bike, which gives way to one that the words name. */
  chosen?: Bike | undefined;
  onlyForBike?: boolean | undefined;
}

export interface BikeSelection extends Selection {
  fitFor: KnownBike | null;
}

/** The parts of a search, and the one bike that their fits, their order and `onlyForBike` all go by. */
export async function selectForBike(
  db: Database,
  { filter = {}, sort, bike, chosen, onlyForBike, mayLeaveOut }: BikeSearch,
  revision: number,
): Promise<BikeSelection> {
  const select = (only: KnownBike | null): Promise<Selection> =>
    selectParts(db, { sort, mayLeaveOut, filter: onlyForBike ? { ...filter, ...only } : filter }, revision);

  const given = countingBike(bike ?? chosen ?? filter, null);
  let selection = await select(given);
  const fitFor = bike ? given : countingBike(selection.match?.understood ?? null, given);
  // Only the search can tell that its words name another bike.
  if (onlyForBike && fitFor && !isSameBike(fitFor, given)) selection = await select(fitFor);

  const { index, parts, match } = selection;
  const ranks = chosen && fitFor && match && !sort;
  return { ...selection, fitFor, parts: ranks ? rankByFit(index, parts, match.scores, fitFor) : parts };
}
