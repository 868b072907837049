import { describeBike } from './bike.ts';
import type { FitState } from './fit.ts';
import type { Bike, Fit } from './fitment-schemas.ts';

const VERDICTS: Record<FitState, string> = {
  fits: 'Fits',
  universal: 'Universal: suits',
  notListed: 'Not listed for',
  noData: 'No fitment data for',
};

/** A verdict always names its bike, so that it cannot be taken for another's. */
export function describeFit({ state, needsYear }: Fit, bike: Bike): string {
  const yours = `your ${describeBike(bike)}`;
  return needsYear ? `Listed for some years of ${yours}: choose the year` : `${VERDICTS[state]} ${yours}`;
}
