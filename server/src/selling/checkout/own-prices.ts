import type { SaleLine } from '@motorcycle-parts/shared/selling/counter/sale-lines';
import type { GoodsLine } from '@motorcycle-parts/shared/selling/pricing/tariff';
import type { Events } from '../../platform/events/events.ts';
import { exactMinor } from '../../platform/money/currency.ts';

type OwnPriced = Pick<SaleLine, 'ownPrice'>;

/** Puts the prices that the team has set in place of today's. Both lists are in the same order. */
export function withOwnPrices(usual: GoodsLine[], wanted: OwnPriced[], currency: string): GoodsLine[] {
  return usual.map((line, index) => {
    const own = wanted[index]?.ownPrice;
    return own ? { ...line, shelfPrice: exactMinor('price', own.price, currency) } : line;
  });
}

/** For the order's history. A price that was set to what it would have been anyway is left out. */
export function pricesSet(
  usual: GoodsLine[],
  wanted: OwnPriced[],
  currency: string,
): Events['order.prices_set']['lines'] {
  return usual.flatMap(({ name, shelfPrice }, index) => {
    const own = wanted[index]?.ownPrice;
    if (!own) return [];
    const price = exactMinor('price', own.price, currency);
    return price === shelfPrice ? [] : { name, price, usual: shelfPrice, reason: own.reason };
  });
}
