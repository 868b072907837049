import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { regionProblem } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { toMajor, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { CounterOrder } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { priceBasket, RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { applyTariff, taxAt } from '@motorcycle-parts/shared/selling/pricing/tariff';
import type { Settings } from '@motorcycle-parts/shared/settings';
import { quantity as checkQuantity } from '../../../platform/forms/validators.ts';
import { type DeliveryValues, deliveryChoice, NO_ADDRESS } from '../../delivery/delivery-values.ts';
import type { Amounts } from '../Totals.tsx';

export interface CounterValues extends DeliveryValues {
  lines: { part: Part; quantity: string }[];
  account: User | null;
  custName: string;
  email: string;
  phone: string;
  payment: 'later' | 'paid';
  /** Whether a customer who collects is asked to pay beforehand. */
  inAdvance: boolean;
}

export const NEW_ORDER: CounterValues = {
  lines: [],
  account: null,
  custName: '',
  email: '',
  phone: '',
  payment: 'later',
  inAdvance: false,
  method: COLLECTION.id,
  address: NO_ADDRESS,
};

function paymentOf({ payment, inAdvance }: CounterValues): CounterOrder['payment'] {
  if (payment === 'paid') return payment;
  return inAdvance ? 'in_advance' : undefined;
}

export function counterOrder(values: CounterValues, shop: Settings): CounterOrder {
  return {
    custName: values.custName,
    email: values.email.trim() || undefined,
    phone: values.phone,
    userId: values.account?._id,
    lines: values.lines.map(({ part, quantity }) => ({
      partId: part._id,
      quantity: Number(quantity),
      price: part.price,
    })),
    delivery: deliveryChoice(values),
    payment: paymentOf(values),
    grandTotal: counterAmounts(values, shop).grandTotal,
  };
}

/** What to tell the customer while the order is being entered. */
export function counterAmounts(values: CounterValues, shop: Settings): Amounts {
  const { currency } = shop;
  const lines = values.lines
    .filter(({ quantity }) => !checkQuantity(quantity))
    .map(({ part, quantity }) => ({ price: toMinor(part.price, currency), quantity: Number(quantity) }));
  const method = shop.deliveryMethods.find(({ id }) => id === values.method);
  const basket = applyTariff(shop, lines, method && { method, place: values.address });
  const tax = taxAt(shop, method && values.address);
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
  { method, address }: CounterValues,
  { taxRates, seller }: Settings,
): string | undefined {
  if (method === COLLECTION.id)
    return (
      regionProblem(taxRates, seller) &&
      "The tax may be wrong until you choose your region in the seller's details."
    );
  const isOpen = address.country ? regionProblem(taxRates, address) : taxRates.length > 0;
  return isOpen ? 'The tax is not known until the address is complete.' : undefined;
}
