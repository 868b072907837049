import { isDeepStrictEqual } from 'node:util';
import type { TaxPlace } from '@motorcycle-parts/shared/catalogue/tax/reverse-charge';
import { regionalRate } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { deliveryMethodsTo, deliveryOffers } from '@motorcycle-parts/shared/selling/delivery/delivery-offers';
import type { DeliveryChoice } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { Edit } from '@motorcycle-parts/shared/selling/edits/edit-schemas';
import { byRate } from '@motorcycle-parts/shared/selling/pricing/by-rate';
import type { Taxed } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { priceBasket } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import type { PricingSettings } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import type { Goods } from '@motorcycle-parts/shared/selling/pricing/tariff';
import { parcelOf, taxAt } from '@motorcycle-parts/shared/selling/pricing/tariff';
import type { Database } from '../../platform/database/tables.ts';
import { addressOf } from '../orders/addresses.ts';
import { storedGoods } from '../orders/order-goods.ts';
import type { LineRow, OrderRow } from '../orders/order-tables.ts';
import { unsentOf } from '../orders/order-tables.ts';
import { termsFor } from '../orders/order-terms.ts';
import { type DeliveryChange, replaceSurcharge, surchargeOf, unchangedDelivery } from './delivery-change.ts';
import { someUnits } from './line-amounts.ts';
import type { LineChange } from './line-changes.ts';

/** The unsent units of these lines, as lines of their own. */
function unsentLines(lines: LineRow[]): LineRow[] {
  return lines
    .filter((line) => unsentOf(line) > 0)
    .map((line) => ({ ...line, ...someUnits(line, unsentOf(line), line.quantity - unsentOf(line)) }));
}

export function choiceOf(order: OrderRow): DeliveryChoice {
  return { method: order.delivery_method, address: addressOf(order) ?? undefined };
}

/** Whether goods that go to one place are taxed, or reported, apart from those that go to the other. */
export function isTaxedApart(
  settings: PricingSettings,
  lines: LineRow[],
  one: TaxPlace,
  other: TaxPlace,
): boolean {
  return (
    one.country !== other.country ||
    Boolean(one.reverseCharge) !== Boolean(other.reverseCharge) ||
    regionalRate(settings.taxRates, one)?.region !== regionalRate(settings.taxRates, other)?.region ||
    lines.some(
      ({ tax_class }) => taxAt(settings, one, tax_class).rate !== taxAt(settings, other, tax_class).rate,
    )
  );
}

/** Undefined if the shop no longer sends those goods that way. */
function priceToday(
  settings: PricingSettings,
  goods: Goods,
  { method, address }: DeliveryChoice,
): number | undefined {
  if (!address) return 0;
  return deliveryOffers(settings, parcelOf(goods), address.country).find(({ id }) => id === method)?.price;
}

function sharesOf(order: OrderRow, lines: LineRow[], deliveryPrice: number): Taxed[] {
  const goods = lines.map(({ price, quantity, discount, tax_rate: taxRate }) => ({
    price: price * quantity - discount,
    quantity: 1,
    taxRate,
  }));
  return byRate(
    priceBasket({ lines: goods, taxIncluded: Boolean(order.tax_included), deliveryPrice }).delivery,
  );
}

/** Refuses a way of delivery that cannot take the goods. One that the shop has given up may stay on its orders. */
function deliveryColumns(
  settings: PricingSettings,
  order: OrderRow,
  goods: Goods,
  edit: Edit,
  adds: boolean,
): Partial<OrderRow> {
  const was = choiceOf(order);
  const isOffered =
    was.address && deliveryMethodsTo(settings, was.address.country).some(({ id }) => id === was.method);
  if (!edit.delivery) {
    if (adds && isOffered) termsFor(settings, goods, was);
    return {};
  }
  const { goods_total, discount_total, tax_total, grand_total, ...columns } = termsFor(
    settings,
    goods,
    edit.delivery,
  ).columns;
  return columns;
}

/**
 * The charge changes only if the edit changes what today's prices would ask, so that a change of those prices does not
 * reach an order by the way. Once a parcel has left or the charge was refunded, it can only be added to, and only for
 * another method or country. A further change replaces that surcharge.
 */
export async function changeDelivery(
  db: Database,
  order: OrderRow,
  changes: LineChange[],
  edit: Edit,
  { settings, isMoved }: { settings: PricingSettings; isMoved: boolean },
): Promise<DeliveryChange> {
  const { charges } = await unchangedDelivery(db, order);
  const before = unsentLines(changes.flatMap(({ was }) => was ?? []));
  const after = unsentLines(changes.map(({ line }) => line));
  const goods = storedGoods(order, after);
  const columns = deliveryColumns(
    settings,
    order,
    goods,
    edit,
    changes.some(({ claims }) => claims > 0),
  );
  const [was, choice] = [choiceOf(order), edit.delivery ?? choiceOf(order)];
  const priceOf = (some: Goods, way: DeliveryChoice): number | undefined =>
    edit.keepDeliveryPrice ? undefined : priceToday(settings, some, way);
  const newPrice = priceOf(goods, choice);

  if (order.delivery_refunded || changes.some(({ line }) => line.shipped > 0)) {
    const wasPrice = priceOf(goods, was);
    if (newPrice === undefined || newPrice === wasPrice)
      return {
        columns: { ...columns, delivery_price: order.delivery_price },
        charges,
        credited: [],
        invoiced: [],
      };
    const earlier = surchargeOf(order, changes, wasPrice ?? order.delivery_price);
    const amount = Math.max(newPrice - earlier.paidFor, 0);
    const change = replaceSurcharge(order, charges, earlier, {
      amount,
      charges: sharesOf(order, after, amount),
    });
    return { ...change, columns: { ...columns, ...change.columns } };
  }
  const delivery_price =
    newPrice === undefined || newPrice === priceOf(storedGoods(order, before), was)
      ? order.delivery_price
      : newPrice;
  const shares = sharesOf(order, after, delivery_price);
  const isSame = !isMoved && isDeepStrictEqual(shares, charges);
  return {
    columns: { ...columns, delivery_price },
    charges: shares,
    credited: isSame ? [] : charges,
    invoiced: isSame ? [] : shares,
  };
}
