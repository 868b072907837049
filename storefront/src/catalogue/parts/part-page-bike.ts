import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { all } from '../../platform/browser/elements.ts';
import { bikeInAddress, fieldsOf } from '../fitment/bike-address.ts';
import { adoptBike } from '../garage/adopt-bike.ts';
import { chosenBike, onGarageChange } from '../garage/garage-storage.ts';

function withBike(address: string, bike: KnownBike | null): string {
  const url = new URL(address, location.href);
  for (const [name, value] of Object.entries(fieldsOf(bike))) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.pathname + url.search + url.hash;
}

export function putBikeInAddress(): void {
  history.replaceState(history.state, '', withBike(location.href, chosenBike()));
}

/**
 * The server writes the bike into links and forms, for browsers without JavaScript. With JavaScript the rider
 * can choose another bike without a page load, and those links would then bring back the old one.
 */
function dropBikeFromLinks(): void {
  for (const link of all('main a[href*="model="]:not([data-keeps-bike])'))
    link.setAttribute('href', withBike(link.getAttribute('href') ?? '', null));
  for (const field of all('search [type=hidden]')) field.remove();
}

/** On a part's page, the bike in the address becomes the chosen one, and from then on the address follows the choice. */
export function keepToOneBike(): void {
  const arrive = (): void => adoptBike(bikeInAddress());
  arrive();
  dropBikeFromLinks();
  // The garage's listener below also runs on `pageshow`. These are added first, so that when Back restores
  // the page its bike is adopted before that listener rewrites the address.
  addEventListener('pageshow', arrive);
  addEventListener('popstate', arrive);
  onGarageChange(() => bikeInAddress() && putBikeInAddress());
}
