import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { QuantityBreak } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { PriceColumns } from './price-tables.ts';
import { priceAt } from './sales.ts';
import { crossedOut } from './was-price.ts';

export function inMajor<Priced extends { price: number }>(priced: Priced, currency: string): Priced {
  return { ...priced, price: toMajor(priced.price, currency) };
}

/** A part's prices at `time`, as lists show them. */
export function priceView(
  row: PriceColumns,
  currency: string,
  time: string,
): Pick<Part, 'price' | 'yourPrice' | 'wasPrice' | 'breaks'> {
  const was = crossedOut(row, row.was_price, time);
  const breaks: QuantityBreak[] = JSON.parse(row.breaks);
  return {
    price: toMajor(row.price, currency),
    yourPrice: toMajor(priceAt(row, time), currency),
    wasPrice: was && toMajor(was, currency),
    breaks: breaks.length > 0 ? breaks.map((each) => inMajor(each, currency)) : undefined,
  };
}
