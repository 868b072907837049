import type { Place } from '../delivery/delivery-schemas.ts';
import { toMinor } from '../money/money.ts';
import type { DeliveryMethod, Settings } from '../settings/settings-schemas.ts';
import { RATE_PER_PERCENT, type Tax } from './price-order.ts';
import { countryRate, regionalRate } from './tax-rates.ts';

/** A region's rate goes before its country's. Collection is taxed where the shop is. */
export function taxAt(settings: Settings, place: Place = settings.seller): Tax {
  const { taxRates, pricesIncludeTax } = settings;
  const percent = regionalRate(taxRates, place)?.rate ?? countryRate(taxRates, place.country);
  return { rate: Math.round(percent * RATE_PER_PERCENT), included: pricesIncludeTax };
}

export function deliveryMethodsTo(settings: Settings, country: string): DeliveryMethod[] {
  return settings.deliveryMethods.filter(({ countries }) => countries.includes(country));
}

/** Minor units. Delivery is free once the goods, at their listed prices, reach the threshold. */
export function deliveryPrice(method: DeliveryMethod, goods: number, currency: string): number {
  const isFree = method.freeAbove !== null && goods >= toMinor(method.freeAbove, currency);
  return isFree ? 0 : toMinor(method.price, currency);
}
