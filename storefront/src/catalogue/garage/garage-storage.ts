import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { storedAccount } from '@motorcycle-parts/shared/platform/session/session';
import { storedValue } from '../../platform/browser/stored-value.ts';
import { writeCatalogueCookie } from './catalogue-cookie.ts';

/** Tells the pages that are rendered on demand which bike is chosen, so that they arrive complete. */
export const BIKE_COOKIE = 'bike';

export interface StoredGarage {
  /** The account's address, or null for a visitor. */
  owner: string | null;
  bikes: KnownBike[];
  chosen: KnownBike | null;
  /** Bikes that the account has not been told of yet. */
  unsent: KnownBike[];
  /** True from a sign-in until the account's bikes have come. */
  arriving?: boolean;
}

export const EMPTY_GARAGE: StoredGarage = { owner: null, bikes: [], chosen: null, unsent: [] };

const stored = storedValue('garage', EMPTY_GARAGE, (garage) => {
  const bikes = [...garage.bikes, ...garage.unsent, ...(garage.chosen === null ? [] : [garage.chosen])];
  return bikes.every(({ make, model }) => make.trim() && model.trim()) ? garage : EMPTY_GARAGE;
});

export const { read: storedGarage, onChange: onGarageChange } = stored;

export function chosenBike(): KnownBike | null {
  return storedGarage().chosen;
}

export function writeBikeCookie(): void {
  const bike = chosenBike();
  const value = encodeURIComponent(JSON.stringify(bike));
  writeCatalogueCookie(BIKE_COOKIE, bike ? value : '');
}

export function storeGarage(garage: StoredGarage): void {
  stored.write(garage);
  writeBikeCookie();
}

/** A visitor's bikes pass to whoever signs in. An account's bikes are removed from the browser when it signs out. */
export function followAccount(): void {
  const owner = storedAccount()?.email ?? null;
  const garage = storedGarage();
  if (garage.owner === owner) return;
  storeGarage({ ...(garage.owner ? EMPTY_GARAGE : garage), owner, arriving: owner !== null });
}
