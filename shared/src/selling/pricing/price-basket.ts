import { toMajor, toMinor } from '../../platform/money/money.ts';
import { share, sum } from '../../platform/money/share.ts';
import { spread } from './spread.ts';

// Amounts in this folder are minor units, unless a function says otherwise.

/** Tax rates are whole thousandths of a percent, so that 8.875% is exact. */
export const RATE_PER_PERCENT = 1000;
export const WHOLE_RATE = 100 * RATE_PER_PERCENT;

export interface BasketToPrice {
  /** A line takes a share of the discount unless `covered` is false. */
  lines: { price: number; quantity: number; taxRate: number; covered?: boolean }[];
  /** Whether the prices already hold the tax. */
  taxIncluded: boolean;
  deliveryPrice: number;
  /** Comes off the covered goods, and is at most their price. */
  discount?: number;
}

export interface Taxed {
  net: number;
  taxRate: number;
  tax: number;
}

export interface PricedBasket {
  /** In the order of the basket's lines. */
  lines: (Taxed & { price: number; discount: number })[];
  /** The delivery price, split over the goods' tax rates. Empty if it is free. */
  delivery: Taxed[];
  /** Quantity times price, over all lines, before the discount. */
  goods: number;
  discount: number;
  tax: number;
  total: number;
}

function taxed(amount: number, taxRate: number, included: boolean): Taxed {
  const tax = share(amount, taxRate, included ? WHOLE_RATE + taxRate : WHOLE_RATE);
  return { net: included ? amount - tax : amount, taxRate, tax };
}

/** Delivery is taxed like the goods that it carries, in proportion to their amounts. */
function deliveryShares(basket: BasketToPrice, goods: { amount: number; taxRate: number }[]): Taxed[] {
  const rates = goods.length ? [...new Set(goods.map(({ taxRate }) => taxRate))] : [0];
  const goodsByRate = rates.map((rate) => sum(goods, (line) => (line.taxRate === rate ? line.amount : 0)));
  return spread(basket.deliveryPrice, goodsByRate).flatMap((amount, index) =>
    amount > 0 ? [taxed(amount, rates[index] as number, basket.taxIncluded)] : [],
  );
}

/**
 * The one price of a basket, wherever it is shown or charged. An order stores the result, and its invoice and
 * refunds add up what was stored. Tax is rounded half up for each line and each share of delivery.
 */
export function priceBasket(basket: BasketToPrice): PricedBasket {
  const goods = sum(basket.lines, ({ price, quantity }) => price * quantity);
  const covered = basket.lines.map((line) => (line.covered === false ? 0 : line.price * line.quantity));
  const discount = Math.min(
    basket.discount ?? 0,
    sum(covered, (amount) => amount),
  );
  const discounts = spread(discount, covered);
  const discounted = basket.lines.map(({ price, quantity, taxRate }, index) => {
    const off = discounts[index] as number;
    return { price, amount: price * quantity - off, off, taxRate };
  });
  const lines = discounted.map(({ price, amount, off, taxRate }) => ({
    price,
    discount: off,
    ...taxed(amount, taxRate, basket.taxIncluded),
  }));
  const delivery = deliveryShares(basket, discounted);
  const all = [...lines, ...delivery];
  const tax = sum(all, (each) => each.tax);
  return { lines, delivery, goods, discount, tax, total: sum(all, (each) => each.net) + tax };
}

/** What a quantity of one part comes to, before any tax or delivery is added. It takes and gives major units. */
export function lineTotal(price: number, quantity: number, currency: string): number {
  const lines = [{ price: toMinor(price, currency), quantity, taxRate: 0 }];
  return toMajor(priceBasket({ lines, taxIncluded: true, deliveryPrice: 0 }).goods, currency);
}
