import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { addressOf } from '../fitment/bike-address.ts';

/** Where the API has what a bike's page shows. */
export function bikePagePath({ make, model, year }: KnownBike): string {
  const path = `/bike-pages/${encodeURIComponent(make)}/${encodeURIComponent(model)}`;
  return addressOf(path, { year: String(year ?? '') });
}
