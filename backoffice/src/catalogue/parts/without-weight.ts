import { listAddress } from '../../platform/lists/filters.tsx';
import { useCount } from '../../platform/records/use-count.ts';
import { useShop, useWarehouse } from '../../platform/settings/use-shop.ts';

/** A hidden part cannot be ordered, so its weight is not missed. */
const WITHOUT_WEIGHT = { hasWeight: false, visibility: 'visible' };

export const PARTS_WITHOUT_WEIGHT = listAddress('parts', WITHOUT_WEIGHT);

/** A missing weight matters only once some delivery method is priced by them. */
export function useNeedsWeights(): boolean {
  return useShop().deliveryMethods.some(({ bands }) => bands?.length);
}

/** Parts are weighed for delivery prices, and for the warehouse's parcels. */
export function useShowsWeights(): boolean {
  return [useNeedsWeights(), useWarehouse()].some(Boolean);
}

/** Undefined until it is known. */
export function useWeightlessCount(): number | undefined {
  return useCount('parts', WITHOUT_WEIGHT);
}
