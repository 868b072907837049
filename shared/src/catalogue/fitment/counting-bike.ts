import { modelKey } from './bike.ts';
import type { Bike, KnownBike } from './fitment-schemas.ts';

/** What a URL or a search says of a bike. It may be too little to tell which bike it is. */
export type BikeMention = { [Field in keyof KnownBike]?: KnownBike[Field] | null | undefined };

/**
 * Decides which bike parts are checked against. A bike that is named in a search or a URL overrides the chosen one, and
 * the storefront then makes it the chosen one, so that the basket and the order agree. A make alone names no bike, and
 * the chosen model without a year means the chosen bike.
 */
export function countingBike(named: BikeMention | null, chosen: Bike | null | undefined): KnownBike | null {
  const kept = chosen ? { make: chosen.make, model: chosen.model, year: chosen.year ?? null } : null;
  if (!named?.make || !named.model) return kept;
  const bike = { make: named.make, model: named.model, year: named.year ?? null };
  return kept && bike.year === null && modelKey(kept) === modelKey(bike) ? kept : bike;
}
