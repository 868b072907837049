import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { bikeParameter } from '../../catalogue/fitment/bike-address.ts';

export function kitsPath(bike: KnownBike): string {
  return `/kits/offers?${bikeParameter(bike)}`;
}

export function swapsPath(kitId: string, lineKey: string, bike: KnownBike): string {
  return `/kits/${kitId}/swaps?line=${lineKey}&${bikeParameter(bike)}`;
}
