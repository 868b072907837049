import { LIMITS } from '../../platform/api/limits.ts';
import { bikeKey } from '../fitment/bike.ts';
import type { Bike, KnownBike } from '../fitment/fitment-schemas.ts';

/** The added bikes, then the others, each once. A full garage loses the bikes that were chosen longest ago. */
export function mergeGarage(garage: Bike[], added: Bike[]): KnownBike[] {
  const bikes = [...added, ...garage];
  const keys = bikes.map(bikeKey);
  return bikes
    .filter((bike, index) => keys.indexOf(bikeKey(bike)) === index)
    .slice(0, LIMITS.garageBikes)
    .map(({ make, model, year }) => ({ make, model, year: year ?? null }));
}

export function withoutBike<Each extends Bike>(garage: Each[], bike: Bike): Each[] {
  return garage.filter((each) => bikeKey(each) !== bikeKey(bike));
}
