import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import type { Quote } from '@motorcycle-parts/shared/selling/basket/basket-schemas';
import { swapsFor } from '../../catalogue/equivalents/equivalents.ts';
import { readBuyersTerms } from '../../catalogue/parts/sale-terms.ts';
import type { Buyer } from '../../catalogue/prices/buyers-list.ts';
import type { Database } from '../../platform/database/tables.ts';

/** Gives the sold-out lines of a priced basket their equivalents. */
export async function offerSwaps(
  db: Database,
  quote: Quote,
  buyer: Buyer,
  bike: Bike | null | undefined,
): Promise<Quote> {
  const soldOut = quote.lines.flatMap(({ part }) =>
    part && !canOrder(part.sellable) ? Number(part._id) : [],
  );
  if (soldOut.length === 0) return quote;
  const swaps = await swapsFor(db, soldOut, { terms: await readBuyersTerms(db, buyer), bike });
  return {
    ...quote,
    lines: quote.lines.map((line) => ({ ...line, equivalents: swaps.get(Number(line.partId)) })),
  };
}
