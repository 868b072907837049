import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { QuantityBreak } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { lowestPrice } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { PriceColumns } from './price-tables.ts';
import { priceAt } from './sales.ts';
import { crossedOut } from './was-price.ts';

export function inMajor<Priced extends { price: number }>(priced: Priced, currency: string): Priced {
  return { ...priced, price: toMajor(priced.price, currency) };
}

/** A part's prices at `time`, as lists show them. A sale or a break that does not beat her trade price is left out. */
export function priceView(
  row: PriceColumns,
  currency: string,
  time: string,
  tradePrice: number,
): Pick<Part, 'price' | 'yourPrice' | 'wasPrice' | 'breaks' | 'isTradePrice'> {
  const publicPrice = priceAt(row, time);
  const isTrade = tradePrice < publicPrice;
  const was = isTrade ? undefined : crossedOut(row, row.was_price, time);
  const all: QuantityBreak[] = JSON.parse(row.breaks);
  const breaks = isTrade ? all.filter(({ price }) => price < tradePrice) : all;
  return {
    price: toMajor(row.price, currency),
    yourPrice: toMajor(lowestPrice([publicPrice, tradePrice], [], 1), currency),
    wasPrice: was && toMajor(was, currency),
    breaks: breaks.length > 0 ? breaks.map((each) => inMajor(each, currency)) : undefined,
    isTradePrice: isTrade || undefined,
  };
}
