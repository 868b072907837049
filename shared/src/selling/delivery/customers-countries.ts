import type { Seller } from '../../people/seller/seller-settings.ts';
import { countryName } from '../../platform/places/countries.ts';
import type { DeliverySettings } from './delivery-settings.ts';

/** Where a shop's customers can be expected to live. Empty if the shop has not said where it is. */
export function customersCountries(shop: (DeliverySettings & { seller: Seller }) | undefined): string[] {
  if (!shop?.seller.country) return [];
  return [shop.seller.country, ...shop.deliveryMethods.flatMap(({ countries }) => countries)];
}

/** The country to price delivery for until the buyer names hers: the shop's own, or else the first that it delivers to. */
export function usualCountry({ seller, deliveryMethods }: DeliverySettings & { seller: Seller }): string {
  const reached = deliveryMethods.flatMap(({ countries }) => countries);
  return reached.includes(seller.country) ? seller.country : (reached[0] ?? seller.country);
}

export function countriesReached({ deliveryMethods }: DeliverySettings): string[] {
  const codes = new Set(deliveryMethods.flatMap(({ countries }) => countries));
  return [...codes].sort((one, other) => countryName(one).localeCompare(countryName(other)));
}

/** The first of these countries that the shop delivers to, or else the usual one. Empty if it delivers nowhere. */
export function likelyCountry(shop: DeliverySettings & { seller: Seller }, ...wanted: string[]): string {
  const reached = countriesReached(shop);
  return [...wanted, usualCountry(shop)].find((country) => reached.includes(country)) ?? '';
}
