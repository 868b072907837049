import { bikeKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { mergeGarage } from '@motorcycle-parts/shared/catalogue/garage/garage';
import type { Garage } from '@motorcycle-parts/shared/catalogue/garage/garage-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { storedGarage, storeGarage } from './garage-storage.ts';

/** Gives these bikes of the browser's garage the shop's spelling, if the owner has merged or renamed their models. */
export async function followMerges(asked: KnownBike[]): Promise<void> {
  const answer = await api<Garage>('/bikes/current', { method: 'POST', body: { bikes: asked } });
  if (
    answer.bikes.every(
      ({ make, model }, place) => make === asked[place]?.make && model === asked[place].model,
    )
  )
    return;
  const byKey = new Map(asked.map((bike, place) => [bikeKey(bike), answer.bikes[place]]));
  const current = (bike: KnownBike): KnownBike => byKey.get(bikeKey(bike)) ?? bike;
  // The garage is read again, because a link's bike may have been chosen during the call.
  const { bikes, chosen, ...rest } = storedGarage();
  storeGarage({ ...rest, bikes: mergeGarage(bikes.map(current), []), chosen: chosen && current(chosen) });
}
