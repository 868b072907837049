import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { Quote } from '@motorcycle-parts/shared/selling/basket/basket-schemas';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { WantedLine } from '@motorcycle-parts/shared/selling/orders/new-order-schemas';
import { chosenBike } from '../../catalogue/garage/garage-storage.ts';

/** An old quote is shown until the next has come, so each line records the bike that its `fit` was worked out for. */
export type QuotedLine = Quote['lines'][number] & { bike: KnownBike | null };

export type BasketQuote = Omit<Quote, 'lines'> & { lines: QuotedLine[] };

export interface QuoteTerms {
  coupon?: string;
  delivery?: { method?: string; address?: { country: string; region?: string; postalCode?: string } };
}

/** The lines carry no price, because a quantity break can change it. The checkout sends the total that it showed. */
export function wantedLines(items: WantedLine[]): WantedLine[] {
  return items.map(({ partId, quantity }) => ({ partId, quantity }));
}

export async function fetchQuote(
  items: WantedLine[],
  terms: QuoteTerms = {},
  signal?: AbortSignal,
): Promise<BasketQuote> {
  const bike = chosenBike();
  const body = { lines: wantedLines(items), bike, ...terms };
  const quote = await api<Quote>('/basket/quote', { method: 'POST', body, signal });
  return { ...quote, lines: quote.lines.map((line) => ({ ...line, bike })) };
}

/** The ways to have the basket sent, cheapest first. */
export function waysToSend({ deliveryOptions }: Pick<Quote, 'deliveryOptions'>): Quote['deliveryOptions'] {
  return deliveryOptions
    .filter(({ id }) => id !== COLLECTION.id)
    .sort((one, other) => one.price - other.price);
}
