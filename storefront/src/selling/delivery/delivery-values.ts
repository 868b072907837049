import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import {
  countriesReached,
  likelyCountry,
} from '@motorcycle-parts/shared/selling/delivery/customers-countries';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Settings } from '@motorcycle-parts/shared/settings';

export interface DeliveryValues {
  address: Address;
  way: typeof COLLECTION.id | 'delivery';
  method: string;
}

export function blankAddress(country: string, name = ''): Address {
  return { name, line1: '', line2: '', city: '', region: '', postalCode: '', country };
}

export function startingValues(shop: Settings, order: Order, remembered: Address | null): DeliveryValues {
  const countries = countriesReached(shop);
  const known = [order.delivery.address, remembered].find((each) => each && countries.includes(each.country));
  const address = known ?? blankAddress(likelyCountry(shop), order.custName);
  const collects = countries.length === 0 || (order.delivery.chosen && !order.delivery.address);
  return { address, way: collects ? COLLECTION.id : 'delivery', method: order.delivery.method };
}
