import { listAddress } from '../../platform/lists/filters.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { usePartCount } from './use-part-count.ts';

/** A hidden part cannot be ordered, so its weight is not missed. */
const WITHOUT_WEIGHT = { hasWeight: false, visibility: 'visible' };

export const PARTS_WITHOUT_WEIGHT = listAddress('parts', WITHOUT_WEIGHT);

/** Weights matter only once some delivery method is priced by them. */
export function useNeedsWeights(): boolean {
  return useShop().deliveryMethods.some(({ bands }) => bands?.length);
}

/** Undefined until it is known. */
export function useWeightlessCount(): number | undefined {
  return usePartCount(WITHOUT_WEIGHT);
}
