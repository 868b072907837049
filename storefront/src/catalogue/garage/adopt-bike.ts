import { isSameBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { countingBike } from '@motorcycle-parts/shared/catalogue/fitment/counting-bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { syncGarage } from './garage.ts';
import { storedGarage, storeGarage } from './garage-storage.ts';

/**
 * Chooses the bike that an address or a search names. It is not saved in the garage, because it may be a friend's,
 * and a full garage would lose one of the rider's own for it.
 */
export function adoptBike(named: KnownBike | null): void {
  const garage = storedGarage();
  const chosen = countingBike(named, garage.chosen);
  if (!chosen || isSameBike(chosen, garage.chosen)) return;
  storeGarage({ ...garage, chosen });
  syncGarage();
}
