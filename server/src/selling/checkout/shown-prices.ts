import { formatMinor, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import type { PricedBasket } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import type { Goods, GoodsLine } from '@motorcycle-parts/shared/selling/pricing/tariff';
import { conflict, type Refusal } from '../../platform/http/refusal.ts';
import { lineAmounts } from '../orders/order-amounts.ts';
import type { PartLine } from './basket-goods.ts';
/** The prices of one unit, or of all the goods, in minor units. */
export interface Prices {
  list: number;
  shelf: number;
  /** Differs from the shelf price only abroad. */
  charged: number;
}

/**
 * Whether an order may go ahead although the buyer was shown this price. A program that knows nothing of sales sends the
 * list price, and a page may not have known of a quantity break. Both are charged the lower price.
 */
function isAcceptable(
  shown: number | undefined,
  { list, shelf, charged }: Prices,
  currency: string,
): boolean {
  if (shown === undefined) return true;
  const minor = toMinor(shown, currency);
  return minor === charged || (minor >= shelf && minor <= list);
}

/** The prices of one unit of each line, in the order of the lines. */
export function unitPrices(lines: PartLine[], goods: Goods, priced: PricedBasket): Prices[] {
  return lines.map(({ part }, index) => ({
    list: part.price,
    shelf: (goods.lines[index] as GoodsLine).shelfPrice,
    charged: lineAmounts(priced, index).price,
  }));
}

export function priceProblem(
  shown: number | undefined,
  name: string,
  prices: Prices,
  currency: string,
): Refusal | undefined {
  if (isAcceptable(shown, prices, currency)) return undefined;
  return conflict(
    'price_changed',
    `The price of ${name} has changed. It is now ${formatMinor(prices.shelf, currency)}.`,
  );
}

/** Refuses an order whose buyer was shown other prices for its lines, or for its goods together. */
export function requireShownPrices(
  lines: (PartLine & { price?: number })[],
  totalPrice: number | undefined,
  units: Prices[],
  currency: string,
): void {
  const total = { list: 0, shelf: 0, charged: 0 };
  for (const [index, { part, price, ownPrice, quantity }] of lines.entries()) {
    const unit = units[index] as Prices;
    const problem = priceProblem(ownPrice ? undefined : price, part.name, unit, currency);
    if (problem) throw problem;
    for (const kind of ['list', 'shelf', 'charged'] as const) total[kind] += unit[kind] * quantity;
  }
  if (!isAcceptable(totalPrice, total, currency))
    throw conflict(
      'price_changed',
      `The price has changed: the total is now ${formatMinor(total.charged, currency)}.`,
    );
}
