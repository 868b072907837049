import { lowestPrice } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import type { Sale } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { isDay } from '@motorcycle-parts/shared/catalogue/prices/sale-dates';
import { type Expression, type RawBuilder, sql } from 'kysely';
import { addDays, startOfDay } from '../../platform/calendar/calendar.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { PriceColumns, PriceTerms } from './price-tables.ts';

// Nothing is written when a sale starts or ends. Every reader compares its instants with the clock, so a price is right
// on every instance and after any time without a running shop.

function endOf(until: string, timeZone: string): Date {
  return isDay(until) ? startOfDay(addDays(until, 1), timeZone) : new Date(Date.parse(until) + 1);
}

export function termsOf(price: number, sale: Sale | null, timeZone: string): PriceTerms {
  const { from, until } = sale ?? {};
  return {
    price,
    sale_price: sale?.price ?? null,
    sale_starts_at: from ? (isDay(from) ? startOfDay(from, timeZone) : new Date(from)).toISOString() : null,
    sale_ends_at: until ? endOf(until, timeZone).toISOString() : null,
  };
}

export function saleOf({ sale_price: price, sale_from: from, sale_until: until }: PriceColumns): Sale | null {
  return price === null ? null : { price, from, until };
}

/** The price of one unit at an instant. */
export function priceAt(terms: PriceTerms, time: string): number {
  const { price, sale_price: sale, sale_starts_at: start, sale_ends_at: end } = terms;
  const isRunning = sale !== null && (start === null || start <= time) && (end === null || time < end);
  return isRunning ? lowestPrice([price, sale], [], 1) : price;
}

export function isOnSale(terms: PriceTerms, time: string): boolean {
  return priceAt(terms, time) < terms.price;
}

/** The latest start and the latest end of any sale up to `time`. While this stays the same, time changes no price. */
export function latestSaleChange(db: Database, time: string): RawBuilder<string> {
  const latest = (column: 'sale_starts_at' | 'sale_ends_at'): Expression<unknown> =>
    db
      .selectFrom('parts')
      .select(({ fn }) => fn.max(column).as('latest'))
      .where(column, '<=', time);
  return sql`coalesce(${latest('sale_starts_at')}, '') || '/' || coalesce(${latest('sale_ends_at')}, '')`;
}
