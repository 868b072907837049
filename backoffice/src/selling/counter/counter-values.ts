import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { regionProblem } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { wholeNumber } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { toMajor, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { counterOrderSchema } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { priceBasket, RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { applyTariff, taxAt } from '@motorcycle-parts/shared/selling/pricing/tariff';
import type { Settings } from '@motorcycle-parts/shared/settings';
import type { z } from 'zod';
import { type DeliveryValues, deliveryChoice, NO_ADDRESS } from '../delivery/DeliveryInputs.tsx';
import type { Amounts } from '../lines/Totals.tsx';

export interface CounterLine {
  part: Part;
  quantity: string;
}

export const NEW_ORDER = {
  /** The input that adds a part to the lines. */
  pick: '',
  lines: [] as CounterLine[],
  userId: '',
  custName: '',
  email: '',
  phone: '',
  delivery: { method: COLLECTION.id, address: NO_ADDRESS } as DeliveryValues,
  payment: 'later',
  /** Whether a customer who collects is asked to pay beforehand. */
  inAdvance: false,
};

export type CounterValues = typeof NEW_ORDER;

/** The request names the prices and the total that were shown, so that the server refuses any others. */
export function counterOrder(values: CounterValues, shop: Settings): z.input<typeof counterOrderSchema> {
  const later = values.inAdvance ? 'in_advance' : undefined;
  return {
    custName: values.custName,
    email: values.email.trim() || undefined,
    phone: values.phone,
    userId: values.userId || undefined,
    lines: values.lines.map(({ part, quantity }) => ({ partId: part._id, quantity, price: part.price })),
    delivery: deliveryChoice(values.delivery),
    payment: values.payment === 'paid' ? 'paid' : later,
    grandTotal: counterAmounts(values, shop).grandTotal,
  };
}

const anyQuantity = wholeNumber(1, LIMITS.quantity);

/** What to tell the customer while the order is being entered. A quantity that is no number counts as none. */
export function counterAmounts({ lines, delivery }: CounterValues, shop: Settings): Amounts {
  const { currency } = shop;
  const goods = lines.map(({ part, quantity }) => ({
    price: toMinor(part.price, currency),
    quantity: anyQuantity.safeParse(quantity).data ?? 0,
  }));
  const method = shop.deliveryMethods.find(({ id }) => id === delivery.method);
  const basket = applyTariff(shop, goods, method && { method, place: delivery.address });
  const tax = taxAt(shop, method && delivery.address);
  const priced = priceBasket(basket);
  return {
    currency,
    totalPrice: toMajor(priced.goods, currency),
    deliveryPrice: method && toMajor(basket.deliveryPrice, currency),
    tax: toMajor(priced.tax, currency),
    taxRate: tax.rate / RATE_PER_PERCENT,
    taxIncluded: tax.included,
    grandTotal: toMajor(priced.total, currency),
  };
}

/** Why the tax in those amounts may not be what is due, if it may not. */
export function taxDoubt(
  { method, address }: DeliveryValues,
  { taxRates, seller }: Settings,
): string | undefined {
  if (method === COLLECTION.id)
    return (
      regionProblem(taxRates, seller) &&
      "The tax may be wrong until the shop's region is chosen in the seller's details."
    );
  const isOpen = address.country ? regionProblem(taxRates, address) : taxRates.length > 0;
  return isOpen ? 'The tax is not known until the address is complete.' : undefined;
}
