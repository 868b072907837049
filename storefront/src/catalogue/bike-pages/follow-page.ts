import { bikeAddress } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import { isSameBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { adoptBike } from '../garage/adopt-bike.ts';
import { chosenBike, storedGarage, storeGarage } from '../garage/garage-storage.ts';

/** The value of `year` that asks for every year of a model, even if the chosen bike is one of them. */
export const ALL_YEARS = 'all';

function choose(shown: KnownBike): void {
  if (new URLSearchParams(location.search).get('year') === ALL_YEARS)
    storeGarage({ ...storedGarage(), chosen: shown });
  else adoptBike(shown);
  // The page was rendered without knowing her year, so its counts are not those of the lists that it leads to.
  const chosen = chosenBike();
  if (chosen && !isSameBike(chosen, shown)) location.replace(bikeAddress(chosen) + location.hash);
}

/** Makes the page's bike the chosen one, also when Back restores the page. */
export function followPage(shown: KnownBike): void {
  // The year may have come from her chosen bike, which can be another by the time that Back returns here.
  const address = new URL(location.href);
  if (shown.year) address.searchParams.set('year', String(shown.year));
  history.replaceState(history.state, '', address);
  choose(shown);
  addEventListener('pageshow', ({ persisted }) => persisted && choose(shown));
}
