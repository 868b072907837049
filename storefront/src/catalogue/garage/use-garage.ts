import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { useSyncExternalStore } from 'react';
import {
  chosenBike,
  EMPTY_GARAGE,
  onGarageChange,
  type StoredGarage,
  storedGarage,
} from './garage-storage.ts';

export function useGarage(): StoredGarage {
  return useSyncExternalStore(onGarageChange, storedGarage, () => EMPTY_GARAGE);
}

/** `rendered` is the bike that the server took to be chosen, on a page that it renders on demand. */
export function useChosenBike(rendered: KnownBike | null = null): KnownBike | null {
  return useSyncExternalStore(onGarageChange, chosenBike, () => rendered);
}
