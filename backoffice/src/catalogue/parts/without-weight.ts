import { listAddress } from '../../platform/lists/filters.tsx';
import { useCount } from '../../platform/records/use-count.ts';
import { useShop } from '../../platform/settings/use-shop.ts';

/** A hidden part cannot be ordered, so its weight is not missed. */
const WITHOUT_WEIGHT = { hasWeight: false, visibility: 'visible' };

export const PARTS_WITHOUT_WEIGHT = listAddress('parts', WITHOUT_WEIGHT);

/** Weights matter only once some delivery method is priced by them. */
export function useNeedsWeights(): boolean {
  return useShop().deliveryMethods.some(({ bands }) => bands?.length);
}

/** Undefined until it is known. */
export function useWeightlessCount(): number | undefined {
  return useCount('parts', WITHOUT_WEIGHT);
}
