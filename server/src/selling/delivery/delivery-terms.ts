import { regionalRate, regionProblem } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatMoney, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { countryName } from '@motorcycle-parts/shared/platform/places/countries';
import type { Place } from '@motorcycle-parts/shared/platform/places/place-schemas';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { DeliveryChoice } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { DeliveryMethod } from '@motorcycle-parts/shared/selling/delivery/delivery-settings';
import { priceOrder } from '@motorcycle-parts/shared/selling/pricing/price-order';
import type { PricingSettings } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { deliveryMethodsTo, deliveryPrice, taxAt } from '@motorcycle-parts/shared/selling/pricing/tariff';
import { flag } from '../../platform/database/values.ts';
import { conflict, invalid } from '../../platform/http/refusal.ts';
import type { OrderRow } from '../orders/order-tables.ts';

type Lines = { price: number; quantity: number }[];

export type Prices = Pick<
  OrderRow,
  | 'delivery_method'
  | 'delivery_name'
  | 'delivery_price'
  | 'tax_rate'
  | 'tax_included'
  | 'tax_country'
  | 'tax_region'
  | 'goods_total'
  | 'tax_total'
  | 'grand_total'
>;
export type Terms = Prices & Pick<OrderRow, 'delivery_chosen' | 'address'>;

export function requireTaxable({ taxRates }: PricingSettings, place: Place): void {
  const problem = regionProblem(taxRates, place);
  if (problem) throw invalid(problem);
}

/** An order's money columns when it is delivered that way or, without `by`, collected. */
export function pricesFor(
  settings: PricingSettings,
  lines: Lines,
  by?: { method: DeliveryMethod; place: Place },
): Prices {
  const { currency } = settings;
  // A fault in the shop's own place is the owner's to hear of, and turns no customer away.
  if (by) requireTaxable(settings, by.place);
  const place = by?.place ?? settings.seller;
  const tax = taxAt(settings, place);
  const price = by
    ? deliveryPrice(
        by.method,
        sum(lines, (line) => line.price * line.quantity),
        currency,
      )
    : 0;
  const priced = priceOrder(lines, price, tax);
  if (priced.total > toMinor(LIMITS.total, currency))
    throw invalid(`An order must total at most ${formatMoney(LIMITS.total, currency)}.`);
  const { id, name } = by?.method ?? COLLECTION;
  return {
    delivery_method: id,
    delivery_name: name,
    delivery_price: price,
    tax_rate: tax.rate,
    tax_included: flag(tax.included),
    tax_country: place.country,
    // The rate's spelling, so that the tax export has one name for each region that is taxed apart.
    tax_region: regionalRate(settings.taxRates, place)?.region ?? place.region,
    goods_total: priced.goods,
    tax_total: priced.tax,
    grand_total: priced.total,
  };
}

/** Without a choice the order is priced for collection, which is final if the shop offers nothing else. */
export function termsFor(settings: PricingSettings, lines: Lines, choice: DeliveryChoice | undefined): Terms {
  if (!choice || choice.method === COLLECTION.id) {
    return {
      ...pricesFor(settings, lines),
      delivery_chosen: flag(Boolean(choice) || !settings.deliveryMethods.length),
      address: null,
    };
  }
  const { address } = choice;
  if (!address) throw invalid('address is required for delivery.');
  const method = deliveryMethodsTo(settings, address.country).find(({ id }) => id === choice.method);
  if (!method)
    throw conflict(
      'no_such_delivery',
      `That delivery method is not offered to ${countryName(address.country)}.`,
    );
  return {
    ...pricesFor(settings, lines, { method, place: address }),
    delivery_chosen: 1,
    address: JSON.stringify(address),
  };
}
