import { countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Settings } from '@motorcycle-parts/shared/settings';

export interface DeliveryValues extends Address {
  way: typeof COLLECTION.id | 'delivery';
  method: string;
}

export function countriesReached({ deliveryMethods }: Settings): string[] {
  const codes = new Set(deliveryMethods.flatMap(({ countries }) => countries));
  return [...codes].sort((one, other) => countryName(one).localeCompare(countryName(other)));
}

export function addressOf({ way: _way, method: _method, ...address }: DeliveryValues): Address {
  return address;
}

export function startingValues(shop: Settings, order: Order, remembered: Address | null): DeliveryValues {
  const countries = countriesReached(shop);
  const known = [order.delivery.address, remembered].find((each) => each && countries.includes(each.country));
  const country = countries.includes(shop.seller.country) ? shop.seller.country : (countries[0] ?? '');
  const address = known ?? {
    name: order.custName,
    line1: '',
    line2: '',
    city: '',
    region: '',
    postalCode: '',
    country,
  };
  const collects = countries.length === 0 || (order.delivery.chosen && !order.delivery.address);
  return { ...address, way: collects ? COLLECTION.id : 'delivery', method: order.delivery.method };
}
