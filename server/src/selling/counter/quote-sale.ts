import type { Sale, SaleQuote } from '@motorcycle-parts/shared/selling/counter/counter-schemas';
import { requirePerson } from '../../people/users/users.ts';
import type { Database } from '../../platform/database/tables.ts';
import { quoteBasket } from '../checkout/quote-basket.ts';
import { sealerFor } from './price-seals.ts';

export async function quoteSale(db: Database, sale: Sale): Promise<SaleQuote> {
  const account = sale.userId ? await requirePerson(db, sale.userId) : null;
  const { lines, extras = [], ...quote } = await quoteBasket(db, sale, account);
  const sealOf = await sealerFor(db, account?.id ?? null, quote.currency);
  // Anyone at the counter may ask what an own price comes to, so only the shop's prices are sealed.
  const ownPriced = new Set(sale.lines.flatMap(({ partId, ownPrice }) => (ownPrice ? partId : [])));
  return {
    ...quote,
    extras,
    // A line's problem is about the website's limits on quantities, which the counter does not have.
    lines: lines.map(({ problem: _, ...line }) => ({
      ...line,
      seal:
        line.part && !ownPriced.has(line.partId) ? sealOf({ ...line, price: line.shelfPrice }) : undefined,
    })),
  };
}
