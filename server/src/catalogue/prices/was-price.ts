import { COMPARED_DAYS } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { DAY } from '../../platform/database/values.ts';
import type { PriceColumns, PricePeriod, PriceTerms } from './price-tables.ts';
import { isOnSale, priceAt } from './sales.ts';

/** A part's terms from one instant to the next at which its sale starts or ends, each with the price that was paid. */
export function stretchesOf(period: PricePeriod): (PricePeriod & { paid: number })[] {
  const { since, until, sale_starts_at: start, sale_ends_at: end } = period;
  const turns = [start, end].filter((time): time is string => time !== null && since < time && time < until);
  return [since, ...turns].map((from, place) => ({
    ...period,
    since: from,
    until: turns[place] ?? until,
    paid: priceAt(period, from),
  }));
}

/** The earliest instant that a reduction which begins at `start` is compared with. */
export function comparedSince(start: string): string {
  return new Date(Date.parse(start) - COMPARED_DAYS * DAY).toISOString();
}

/**
 * The lowest price of the days before the sale of `terms`, which replace the part's `before` at `time`. It can be known
 * ahead for a planned sale, because every later change of the terms works it out again.
 */
export function wasPriceOf(
  terms: PriceTerms,
  before: PriceColumns | undefined,
  past: PricePeriod[],
  time: string,
): number | null {
  if (terms.sale_price === null) return null;
  // A running sale that gets other dates or another list price is still the same reduction.
  if (before?.sale_price === terms.sale_price && isOnSale(before, time) && isOnSale(terms, time))
    return before.was_price;

  const start = terms.sale_starts_at !== null && terms.sale_starts_at > time ? terms.sale_starts_at : time;
  const periods = [...past];
  if (before) periods.push({ ...before, since: before.priced_at, until: time });
  if (start > time) periods.push({ ...terms, since: time, until: start });
  const since = comparedSince(start);
  // A hidden part may have no price, which is stored as 0.
  const paid = periods.flatMap(stretchesOf).flatMap((each) => (each.until > since && each.paid) || []);
  return paid.length > 0 ? paid.reduce((one, other) => Math.min(one, other)) : terms.price;
}

/** The price to cross out at `time`, if there is one. It is never above the list price. */
export function crossedOut(terms: PriceTerms, wasPrice: number | null, time: string): number | undefined {
  const was = Math.min(wasPrice ?? 0, terms.price);
  return was > priceAt(terms, time) ? was : undefined;
}
