import type { KnownBike } from '@motorcycle-parts/shared/fitment/fitment-schemas';

const KEY = 'garage';
const CHANGED = 'garagechange';
const EVENTS = [CHANGED, 'storage', 'pageshow'];
const YEAR_SECONDS = 31_536_000;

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

let parsed: { text: string | null; garage: StoredGarage } = { text: null, garage: EMPTY_GARAGE };

function parseGarage(text: string | null): StoredGarage {
  try {
    const garage: StoredGarage = JSON.parse(text ?? '');
    const bikes = [...garage.bikes, ...garage.unsent, ...(garage.chosen === null ? [] : [garage.chosen])];
    return bikes.every(({ make, model }) => make.trim() && model.trim()) ? garage : EMPTY_GARAGE;
  } catch {
    return EMPTY_GARAGE;
  }
}

/** Returns the same object until the garage changes, as useSyncExternalStore needs. */
export function storedGarage(): StoredGarage {
  const text = localStorage.getItem(KEY);
  if (text !== parsed.text) parsed = { text, garage: parseGarage(text) };
  return parsed.garage;
}

export function chosenBike(): KnownBike | null {
  return storedGarage().chosen;
}

export function writeBikeCookie(): void {
  const bike = chosenBike();
  const value = encodeURIComponent(JSON.stringify(bike));
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, and may finish after the next page is asked for
  document.cookie = `${BIKE_COOKIE}=${value};path=/parts;samesite=lax;max-age=${bike ? YEAR_SECONDS : 0}`;
}

export function storeGarage(garage: StoredGarage): void {
  localStorage.setItem(KEY, JSON.stringify(garage));
  writeBikeCookie();
  dispatchEvent(new Event(CHANGED));
}

/** Calls back on a change in this tab or another, and when Back restores the page. Returns the way to stop. */
export function onGarageChange(listener: () => void): () => void {
  for (const event of EVENTS) addEventListener(event, listener);
  return () => {
    for (const event of EVENTS) removeEventListener(event, listener);
  };
}
