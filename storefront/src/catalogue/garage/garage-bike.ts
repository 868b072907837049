import { bikeSchema, type KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { AstroGlobal } from 'astro';
import { BIKE_COOKIE } from './garage-storage.ts';

/** The bike that is chosen in the visitor's garage. A damaged cookie counts as none. */
export function garageBike({ cookies }: AstroGlobal): KnownBike | null {
  try {
    const { make, model, year = null } = bikeSchema.parse(cookies.get(BIKE_COOKIE)?.json());
    return { make, model, year };
  } catch {
    return null;
  }
}
