import { sum } from '../../platform/money/share.ts';
import type { Taxed } from './price-basket.ts';

export function totalAt(amounts: Taxed[], taxRate: number): Taxed {
  const own = amounts.filter((each) => each.taxRate === taxRate);
  return { taxRate, net: sum(own, ({ net }) => net), tax: sum(own, ({ tax }) => tax) };
}

/** One total for each rate that occurs, the highest rate first. */
export function byRate(amounts: Taxed[]): Taxed[] {
  const rates = [...new Set(amounts.map(({ taxRate }) => taxRate))].sort((a, b) => b - a);
  return rates.map((rate) => totalAt(amounts, rate));
}
