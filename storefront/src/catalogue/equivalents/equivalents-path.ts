import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { bikeParameter } from '../fitment/bike-address.ts';

export function equivalentsPath(partId: string, bike: KnownBike | null): string {
  return `/parts/${partId}/equivalents?${bikeParameter(bike)}`;
}
