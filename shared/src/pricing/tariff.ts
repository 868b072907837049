import { toMinor } from '../money/money.ts';
import type { DeliveryMethod, Settings } from '../settings/settings-schemas.ts';
import { RATE_PER_PERCENT, type Tax } from './price-order.ts';

export interface Place {
  country: string;
  region: string;
}

export function sameRegion(one: string, other: string): boolean {
  return one.trim().localeCompare(other.trim(), 'en', { sensitivity: 'base' }) === 0;
}

/** A region's rate goes before its country's. Collection is taxed where the shop is. */
export function taxAt(settings: Settings, place: Place = settings.seller): Tax {
  const rates = settings.taxRates.filter(({ country }) => country === place.country);
  const found =
    rates.find(({ region }) => sameRegion(region, place.region)) ?? rates.find(({ region }) => !region);
  return { rate: Math.round((found?.rate ?? 0) * RATE_PER_PERCENT), included: settings.pricesIncludeTax };
}

export function deliveryMethodsTo(settings: Settings, country: string): DeliveryMethod[] {
  return settings.deliveryMethods.filter(({ countries }) => countries.includes(country));
}

/** Minor units. Delivery is free once the goods, at their listed prices, reach the threshold. */
export function deliveryPrice(method: DeliveryMethod, goods: number, currency: string): number {
  const isFree = method.freeAbove !== null && goods >= toMinor(method.freeAbove, currency);
  return isFree ? 0 : toMinor(method.price, currency);
}
