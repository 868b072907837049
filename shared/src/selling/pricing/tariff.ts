import { countryRate, regionalRate } from '../../catalogue/tax/tax-rates.ts';
import type { TaxSettings } from '../../catalogue/tax/tax-settings.ts';
import { toMinor } from '../../platform/money/money.ts';
import { sum } from '../../platform/money/share.ts';
import type { Place } from '../../platform/places/place-schemas.ts';
import type { DeliveryMethod, DeliverySettings } from '../delivery/delivery-settings.ts';
import { type BasketToPrice, RATE_PER_PERCENT } from './price-basket.ts';
import type { PricingSettings } from './pricing-settings.ts';

interface Tax {
  rate: number;
  /** Whether listed prices already hold the tax. */
  included: boolean;
}

export interface Dispatch {
  method: DeliveryMethod;
  place: Place;
}

/** Gives the tax at a place: its region's rate, or else its country's. Collection is taxed where the shop is. */
export function taxAt(settings: TaxSettings, place: Place = settings.seller): Tax {
  const { taxRates, pricesIncludeTax } = settings;
  const percent = regionalRate(taxRates, place)?.rate ?? countryRate(taxRates, place.country);
  return { rate: Math.round(percent * RATE_PER_PERCENT), included: pricesIncludeTax };
}

export function deliveryMethodsTo(settings: DeliverySettings, country: string): DeliveryMethod[] {
  return settings.deliveryMethods.filter(({ countries }) => countries.includes(country));
}

/** Gives the price in minor units. Delivery is free once the goods, at their listed prices, reach the threshold. */
export function deliveryPrice(method: DeliveryMethod, goods: number, currency: string): number {
  const isFree = method.freeAbove !== null && goods >= toMinor(method.freeAbove, currency);
  return isFree ? 0 : toMinor(method.price, currency);
}

/** Gives the lines their tax rate and delivery price by the shop's settings. Without a dispatch they are collected. */
export function applyTariff(
  settings: PricingSettings,
  lines: { price: number; quantity: number }[],
  dispatch?: Dispatch,
): BasketToPrice {
  const { rate, included } = taxAt(settings, dispatch?.place);
  const goods = sum(lines, ({ price, quantity }) => price * quantity);
  return {
    lines: lines.map(({ price, quantity }) => ({ price, quantity, taxRate: rate })),
    taxIncluded: included,
    deliveryPrice: dispatch ? deliveryPrice(dispatch.method, goods, settings.currency) : 0,
  };
}
