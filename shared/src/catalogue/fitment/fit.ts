import { modelKey, type Years } from './bike.ts';
import type { Bike, Fit, Fitment } from './fitment-schemas.ts';

export type FitState = Fit['state'];

/** An unknown year is covered only by a range that is open at both ends. */
export function coversYear({ yearFrom, yearTo }: Years, year: number | null | undefined): boolean {
  if (!year) return yearFrom === null && yearTo === null;
  return (yearFrom ?? year) <= year && year <= (yearTo ?? year);
}

export type ModelRow = Years & Pick<Fitment, 'note'>;

/** `ofModel` are those of the part's rows that name the bike's make and model. */
export function fitOfModel(
  part: { universal: boolean; hasFitment: boolean },
  ofModel: ModelRow[],
  year: Bike['year'],
): Fit {
  const covering = ofModel.filter((row) => coversYear(row, year));
  if (covering.length > 0) {
    const notes = covering.map(({ note }) => note).filter(Boolean);
    return { state: 'fits', notes: notes.length > 1 ? [...new Set(notes)].sort() : notes, needsYear: false };
  }
  if (part.universal) return { state: 'universal', notes: [], needsYear: false };
  return {
    state: part.hasFitment ? 'notListed' : 'noData',
    notes: [],
    needsYear: !year && ofModel.length > 0,
  };
}

export function fitOf({ universal, fitment }: { universal: boolean; fitment: Fitment[] }, bike: Bike): Fit {
  const key = modelKey(bike);
  const ofModel = fitment.filter((row) => modelKey(row) === key);
  return fitOfModel({ universal, hasFitment: fitment.length > 0 }, ofModel, bike.year);
}
