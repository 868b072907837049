import { countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Settings } from '@motorcycle-parts/shared/settings';

export interface DeliveryValues {
  address: Address;
  way: typeof COLLECTION.id | 'delivery';
  method: string;
}

export function countriesReached({ deliveryMethods }: Settings): string[] {
  const codes = new Set(deliveryMethods.flatMap(({ countries }) => countries));
  return [...codes].sort((one, other) => countryName(one).localeCompare(countryName(other)));
}

export function blankAddress(country: string, name = ''): Address {
  return { name, line1: '', line2: '', city: '', region: '', postalCode: '', country };
}

/** The first of these countries that the shop delivers to, or else its own, or else any that it reaches. */
export function likelyCountry(shop: Settings, ...wanted: string[]): string {
  const reached = countriesReached(shop);
  return [...wanted, shop.seller.country].find((country) => reached.includes(country)) ?? reached[0] ?? '';
}

export function startingValues(shop: Settings, order: Order, remembered: Address | null): DeliveryValues {
  const countries = countriesReached(shop);
  const known = [order.delivery.address, remembered].find((each) => each && countries.includes(each.country));
  const address = known ?? blankAddress(likelyCountry(shop), order.custName);
  const collects = countries.length === 0 || (order.delivery.chosen && !order.delivery.address);
  return { address, way: collects ? COLLECTION.id : 'delivery', method: order.delivery.method };
}
