import { isSameBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { mergeGarage, withoutBike } from '@motorcycle-parts/shared/catalogue/garage/garage';
import type { Garage } from '@motorcycle-parts/shared/catalogue/garage/garage-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { inTurn } from '../../people/sessions/in-turn.ts';
import { bikeParameter } from '../fitment/bike-address.ts';
import { type StoredGarage, storedGarage, storeGarage } from './garage-storage.ts';

/** The chosen bike, if it came from a link or a search and is not saved in the garage. */
export function unsavedBike({ bikes, chosen }: StoredGarage): KnownBike | null {
  return bikes.some((bike) => isSameBike(bike, chosen)) ? null : chosen;
}

async function exchangeBikes(): Promise<void> {
  const before = storedGarage();
  const { owner, unsent, chosen, arriving } = before;
  if (!owner) return;
  const sending = unsent.length > 0 ? { method: 'POST', body: { bikes: unsent } } : {};
  const { bikes } = await api<Garage>('/garage', sending);
  // If the garage changed during the call, this answer is out of date. That change has queued another exchange.
  if (storedGarage() !== before) return;
  const kept = bikes.find((bike) => isSameBike(bike, chosen)) ?? unsavedBike(before);
  storeGarage({ owner, bikes, unsent: [], chosen: kept ?? (arriving ? bikes[0] : null) ?? null });
}

/** Sends the account its new bikes and takes the rest. After a failure they stay unsent until the next time. */
export function syncGarage(): void {
  inTurn(exchangeBikes).catch(() => undefined);
}

/** Brings the garage up to date when a page shows it. */
export function openGarage(): void {
  const { bikes, chosen } = storedGarage();
  const all = chosen ? [...bikes, chosen] : bikes;
  if (all[0])
    inTurn(async () => (await import('./follow-merges.ts')).followMerges(all)).catch(() => undefined);
  syncGarage();
}

/** Chooses the bike and saves it first in the garage. Null clears the choice and leaves the saved bikes as they are. */
export function chooseBike(bike: KnownBike | null): void {
  const garage = storedGarage();
  const added = bike ? [bike] : [];
  const [bikes, unsent] = [mergeGarage(garage.bikes, added), mergeGarage(garage.unsent, added)];
  storeGarage({ owner: garage.owner, bikes, unsent, chosen: bike });
  syncGarage();
}

/** Throws, and keeps the bike, if the account cannot be told. */
export async function removeBike(bike: KnownBike): Promise<void> {
  if (storedGarage().owner) await inTurn(() => api(`/garage?${bikeParameter(bike)}`, { method: 'DELETE' }));
  const { owner, bikes, unsent, chosen } = storedGarage();
  storeGarage({
    owner,
    bikes: withoutBike(bikes, bike),
    unsent: withoutBike(unsent, bike),
    chosen: isSameBike(chosen, bike) ? null : chosen,
  });
}
