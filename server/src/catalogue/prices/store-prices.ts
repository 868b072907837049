import type { QuantityBreak } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { byQuantity } from '@motorcycle-parts/shared/catalogue/prices/price-problems';
import type { Sale } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { insertRows, isAmong } from '../../platform/database/bulk.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { PriceColumns, PricePeriod, PriceTerms } from './price-tables.ts';
import { termsOf } from './sales.ts';
import { comparedSince, wasPriceOf } from './was-price.ts';

/** Amounts are minor units of the shop's currency. */
export interface PriceFields {
  /** The list price. */
  price: number;
  sale: Sale | null;
  breaks: QuantityBreak[];
}

type Stored = PriceColumns & { id: number };

/** The prices that a part is to have, and its row if it has one. */
export type Repricing = PriceFields & { before: Stored | undefined };

function isSame(one: PriceTerms, other: PriceTerms): boolean {
  return (
    one.price === other.price &&
    one.sale_price === other.sale_price &&
    one.sale_starts_at === other.sale_starts_at &&
    one.sale_ends_at === other.sale_ends_at
  );
}

async function recentPrices(db: Database, ids: number[], time: string): Promise<Map<number, PricePeriod[]>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .selectFrom('past_prices')
    .selectAll()
    .where(isAmong(db, 'part_id', ids))
    .where('until', '>', comparedSince(time))
    .execute();
  return groupBy(rows, (row) => row.part_id);
}

/** The columns that the parts would have if they were given these prices at `time`. Nothing is written. */
export async function planPrices(db: Database, parts: Repricing[], time: string): Promise<PriceColumns[]> {
  const { timeZone } = await readShopSettings(db, CALENDAR_SETTINGS);
  const planned = parts.map(({ price, sale, breaks, before }) => {
    const terms = termsOf(price, sale, timeZone);
    return { terms, sale, breaks, before, kept: before && isSame(before, terms) ? before : undefined };
  });
  const compared = planned.flatMap(({ sale, before, kept }) => (sale && before && !kept ? before.id : []));
  const past = await recentPrices(db, compared, time);
  return planned.map(({ terms, sale, breaks, before, kept }) =>
    Object.assign(terms, {
      sale_from: sale?.from ?? null,
      sale_until: sale?.until ?? null,
      was_price: kept ? kept.was_price : wasPriceOf(terms, before, past.get(before?.id ?? 0) ?? [], time),
      breaks: JSON.stringify(byQuantity(breaks)),
      priced_at: kept?.priced_at ?? time,
    }),
  );
}

/** Moves the terms that are being replaced into the history, and gives the columns that the caller must store. */
export async function replacePrices(
  trx: Transaction,
  parts: Repricing[],
  time: string,
  actorId: number | null,
): Promise<PriceColumns[]> {
  const columns = await planPrices(trx, parts, time);
  const ended = parts.flatMap(({ before }, place) => {
    if (!before || isSame(before, columns[place] ?? before)) return [];
    const { id, price, sale_price, sale_starts_at, sale_ends_at, priced_at } = before;
    return {
      part_id: id,
      since: priced_at,
      until: time,
      price,
      sale_price,
      sale_starts_at,
      sale_ends_at,
      ended_by: actorId,
    };
  });
  await insertRows(trx, 'past_prices', ended);
  return columns;
}
