import { modelKey, type Years } from './bike.ts';
import type { Bike, Fit, Fitment } from './fitment-schemas.ts';

export const FIT_STATES = ['fits', 'universal', 'notListed', 'noData'] as const;
export type FitState = (typeof FIT_STATES)[number];

export const FIT_LABELS: Record<FitState, string> = {
  fits: 'Fits your bike',
  universal: 'Universal',
  notListed: 'Not listed for your bike',
  noData: 'No fitment data',
};

/** An unknown year is covered only by a range that is open at both ends. */
export function coversYear({ yearFrom, yearTo }: Years, year: number | null | undefined): boolean {
  if (!year) return yearFrom === null && yearTo === null;
  return (yearFrom ?? year) <= year && year <= (yearTo ?? year);
}

/** `hasFitment` is for callers that have read only the rows of this bike's model. */
export function fitOf(
  part: { universal: boolean; fitment: Fitment[]; hasFitment?: boolean },
  bike: Bike,
): Fit {
  const key = modelKey(bike);
  const ofModel = part.fitment.filter((row) => modelKey(row) === key);
  const covering = ofModel.filter((row) => coversYear(row, bike.year));
  if (covering.length > 0) {
    const notes = [...new Set(covering.map(({ note }) => note).filter(Boolean))];
    return { state: 'fits', notes, needsYear: false };
  }
  if (part.universal) return { state: 'universal', notes: [], needsYear: false };
  const state = (part.hasFitment ?? part.fitment.length > 0) ? 'notListed' : 'noData';
  return { state, notes: [], needsYear: !bike.year && ofModel.length > 0 };
}

export function describeFit({ state, needsYear }: Fit): string {
  return needsYear ? 'Listed for some years: choose yours' : FIT_LABELS[state];
}
