import { type TaxPlace, taxPlaceOf } from '@motorcycle-parts/shared/catalogue/tax/reverse-charge';
import { regionalRate, regionProblem } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatMoney, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import type { Place } from '@motorcycle-parts/shared/platform/places/place-schemas';
import type { ValuesOf } from '@motorcycle-parts/shared/platform/settings/setting';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import { deliveryProblem } from '@motorcycle-parts/shared/selling/delivery/delivery-problem';
import type { DeliveryChoice } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { DeliveryMethod } from '@motorcycle-parts/shared/selling/delivery/delivery-settings';
import { type PricedBasket, priceBasket } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import {
  PRICING_SETTINGS,
  type PricingSettings,
} from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { applyTariff, type Dispatch, type Goods } from '@motorcycle-parts/shared/selling/pricing/tariff';
import { SALE_SETTINGS } from '../../catalogue/parts/sale-terms.ts';
import type { Database } from '../../platform/database/tables.ts';
import { flag } from '../../platform/database/values.ts';
import { conflict, invalid } from '../../platform/http/refusal.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { addressOf } from './addresses.ts';
import { requireCurrency } from './order-state.ts';
import type { OrderRow } from './order-tables.ts';

const SETTINGS = { ...PRICING_SETTINGS, ...SALE_SETTINGS };

export type OrderSettings = ValuesOf<typeof SETTINGS>;

/** How an order is delivered and what it costs: its own columns, and the amounts of its lines. */
export interface Terms {
  columns: Pick<
    OrderRow,
    | 'delivery_chosen'
    | 'delivery_method'
    | 'delivery_name'
    | 'delivery_price'
    | 'delivery_days'
    | 'address'
    | 'tax_included'
    | 'tax_country'
    | 'tax_region'
    | 'reverse_charge'
    | 'goods_total'
    | 'discount_total'
    | 'tax_total'
    | 'grand_total'
  >;
  priced: PricedBasket;
}

/** Where the goods that an order has yet to send are taxed. */
export function taxPlaceOfOrder({ seller }: PricingSettings, order: OrderRow): TaxPlace {
  const { country, region } = addressOf(order) ?? seller;
  return { country, region, reverseCharge: Boolean(order.reverse_charge) };
}

/** Under the reverse charge it is the checked one, whatever was typed at checkout. */
export function vatNumberOf(
  order: Pick<OrderRow, 'reverse_charge' | 'checked_vat_number' | 'vat_number'>,
): string {
  return order.reverse_charge ? order.checked_vat_number : order.vat_number;
}

export function requireTaxable({ taxRates }: PricingSettings, place: Place): void {
  const problem = regionProblem(taxRates, place);
  if (problem) throw invalid(problem);
}

/** Today's settings for pricing an order again. It keeps its own word on whether prices include tax. */
export async function settingsForOrder(db: Database, order: OrderRow): Promise<OrderSettings> {
  const settings = await readShopSettings(db, SETTINGS);
  requireCurrency(order, settings.currency);
  return { ...settings, pricesIncludeTax: Boolean(order.tax_included) };
}

export function requireFewLines(lines: unknown[]): void {
  if (lines.length > LIMITS.orderLines)
    throw invalid(`An order may have at most ${LIMITS.orderLines} lines.`);
}

export function requireTotalWithinLimit(total: number, currency: string): void {
  if (total > toMinor(LIMITS.total, currency))
    throw invalid(`An order must total at most ${formatMoney(LIMITS.total, currency)}.`);
}

/** The price of the goods when they are sent that way or, without a dispatch, collected. */
export function priceGoods(
  settings: PricingSettings,
  goods: Goods,
  dispatch?: Dispatch,
): PricedBasket & { deliveryPrice: number } {
  const { currency } = settings;
  const basket = applyTariff(settings, goods, dispatch);
  const priced = priceBasket(basket);
  requireTotalWithinLimit(Math.max(priced.total, priced.goods), currency);
  return { ...priced, deliveryPrice: basket.deliveryPrice };
}

function dispatchOf(
  settings: PricingSettings,
  goods: Goods,
  choice: DeliveryChoice | undefined,
): Dispatch | undefined {
  if (!choice || choice.method === COLLECTION.id) return undefined;
  const { address } = choice;
  if (!address) throw invalid('address is required for delivery.');
  const problem = deliveryProblem(settings, goods.lines, address.country, choice.method);
  if (problem) throw conflict(problem.code, problem.message);
  // Only the customer's address is checked. A fault in the shop's own is shown to the owner, and stops no sale.
  requireTaxable(settings, address);
  const method = settings.deliveryMethods.find(({ id }) => id === choice.method) as DeliveryMethod;
  return { method, place: address };
}

/** Without a choice the order is priced for collection, which is final if the shop offers nothing else. */
export function termsFor(settings: PricingSettings, goods: Goods, choice: DeliveryChoice | undefined): Terms {
  const dispatch = dispatchOf(settings, goods, choice);
  const priced = priceGoods(settings, goods, dispatch);
  const place = taxPlaceOf(settings, goods.checkedVatNumber, dispatch?.place);
  const method = dispatch?.method ?? COLLECTION;
  const columns = {
    delivery_chosen: flag(Boolean(choice) || !settings.deliveryMethods.length),
    delivery_method: method.id,
    delivery_name: method.name,
    delivery_price: priced.deliveryPrice,
    delivery_days: dispatch?.method.days ? JSON.stringify(dispatch.method.days) : null,
    address: dispatch ? JSON.stringify(choice?.address) : null,
    tax_included: flag(settings.pricesIncludeTax),
    tax_country: place.country,
    // A region with its own rate is stored as the rate spells it, so that the tax export has one name for it.
    tax_region: regionalRate(settings.taxRates, place)?.region ?? place.region,
    reverse_charge: flag(Boolean(place.reverseCharge)),
    goods_total: priced.goods,
    discount_total: priced.discount,
    tax_total: priced.tax,
    grand_total: priced.total,
  };
  return { columns, priced };
}
