import { z } from 'zod';
import { toMajor } from '../../platform/money/money.ts';
import { byRate } from './by-rate.ts';
import type { Taxed } from './price-basket.ts';
import { RATE_PER_PERCENT } from './price-basket.ts';

export const taxTotalsSchema = z
  .array(z.object({ rate: z.number().describe('Percent'), net: z.number(), tax: z.number() }))
  .describe('The goods and delivery at each tax rate, highest first');

export type TaxTotals = z.output<typeof taxTotalsSchema>;

/** Adds up lines and shares of delivery as an answer shows them, in major units. */
export function taxTotals(items: Taxed[], currency: string): TaxTotals {
  return byRate(items).map(({ taxRate, net, tax }) => ({
    rate: taxRate / RATE_PER_PERCENT,
    net: toMajor(net, currency),
    tax: toMajor(tax, currency),
  }));
}
