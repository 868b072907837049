import { share, sum } from '../../platform/money/share.ts';

// All amounts in this folder are minor units.

/** Tax rates are whole thousandths of a percent, so that 8.875% is exact. */
export const RATE_PER_PERCENT = 1000;
const WHOLE = 100 * RATE_PER_PERCENT;

export interface Tax {
  rate: number;
  /** Whether listed prices already hold the tax. */
  included: boolean;
}

/** What the customer pays for one thing, and how much of that is tax. */
export interface Charge {
  total: number;
  tax: number;
}

export interface PricedOrder extends Charge {
  /** Quantity times listed price, over all lines. */
  goods: number;
  lines: Charge[];
  delivery: Charge;
}

function charge(listed: number, { rate, included }: Tax): Charge {
  const tax = share(listed, rate, included ? WHOLE + rate : WHOLE);
  return { total: included ? listed : listed + tax, tax };
}

/** The one price of a basket, a charge and an invoice. Tax is rounded per line, and delivery is a line. */
export function priceOrder(
  lines: { price: number; quantity: number }[],
  deliveryPrice: number,
  tax: Tax,
): PricedOrder {
  const charges = lines.map(({ price, quantity }) => charge(price * quantity, tax));
  const delivery = charge(deliveryPrice, tax);
  return {
    goods: sum(lines, ({ price, quantity }) => price * quantity),
    lines: charges,
    delivery,
    total: sum([...charges, delivery], (each) => each.total),
    tax: sum([...charges, delivery], (each) => each.tax),
  };
}
