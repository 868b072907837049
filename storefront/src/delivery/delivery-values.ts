import { COLLECTION } from '@motorcycle-parts/shared/delivery/collection';
import { countryName } from '@motorcycle-parts/shared/delivery/countries';
import type { Address } from '@motorcycle-parts/shared/delivery/delivery-schemas';
import type { Order } from '@motorcycle-parts/shared/orders/order-schemas';
import { sameRegion } from '@motorcycle-parts/shared/pricing/tariff';
import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';

/** No region can have this name, as names are trimmed. */
export const OTHER_REGION = ' other';

export interface DeliveryValues extends Address {
  way: typeof COLLECTION.id | 'delivery';
  method: string;
  /** Where tax differs by region: one of those regions, or OTHER_REGION for the one that is typed. */
  listedRegion: string;
}

export function countriesReached({ deliveryMethods }: Settings): string[] {
  const codes = new Set(deliveryMethods.flatMap(({ countries }) => countries));
  return [...codes].sort((one, other) => countryName(one).localeCompare(countryName(other)));
}

export function taxedRegions({ taxRates }: Settings, country: string): string[] {
  return taxRates
    .filter((rate) => rate.country === country && rate.region)
    .map(({ region }) => region)
    .sort((one, other) => one.localeCompare(other));
}

/** The owner's spelling of a region that has its own tax rate. Empty for any other. */
export function taxedRegion(
  shop: Settings,
  { country, region }: Pick<Address, 'country' | 'region'>,
): string {
  return taxedRegions(shop, country).find((listed) => sameRegion(listed, region)) ?? '';
}

export function addressOf(shop: Settings, values: DeliveryValues): Address {
  const { name, line1, line2, city, postalCode, country, listedRegion } = values;
  const region = taxedRegion(shop, { country, region: listedRegion }) || values.region;
  return { name, line1, line2, city, region, postalCode, country };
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
  const listedRegion = taxedRegion(shop, address);
  const collects = countries.length === 0 || (order.delivery.chosen && !order.delivery.address);
  return {
    ...address,
    way: collects ? COLLECTION.id : 'delivery',
    method: order.delivery.method,
    listedRegion,
    region: listedRegion ? '' : address.region,
  };
}
