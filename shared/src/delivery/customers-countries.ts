import type { Settings } from '../settings/settings-schemas.ts';

/** Where a shop's customers can be expected to live. Empty if the shop has not said where it is. */
export function customersCountries(shop: Settings | undefined): string[] {
  if (!shop?.seller.country) return [];
  return [shop.seller.country, ...shop.deliveryMethods.flatMap(({ countries }) => countries)];
}
