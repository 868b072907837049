import { storedAccount } from '@motorcycle-parts/shared/platform/session/session';
import { EMPTY_GARAGE, storedGarage, storeGarage } from './garage-storage.ts';

/** A visitor's bikes pass to whoever signs in. An account's bikes leave the browser with it. */
export function followAccount(): void {
  const owner = storedAccount()?.email ?? null;
  const garage = storedGarage();
  if (garage.owner === owner) return;
  storeGarage({ ...(garage.owner ? EMPTY_GARAGE : garage), owner, arriving: owner !== null });
}
