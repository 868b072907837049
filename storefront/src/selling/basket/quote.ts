import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { Quote } from '@motorcycle-parts/shared/selling/basket/basket-schemas';
import type { NewOrder, WantedLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { chosenBike } from '../../catalogue/garage/garage-storage.ts';

/** An old quote is shown until the next has come, so each line records the bike that its `fit` was worked out for. */
export type QuotedLine = Quote['lines'][number] & { bike: KnownBike | null };

/** Each line carries the price that was shown, so that the server refuses any other. */
export function wantedLines(items: WantedLine[]): WantedLine[] {
  return items.map(({ partId, quantity, price }) => ({ partId, quantity, price }));
}

export async function fetchQuote(
  items: WantedLine[],
  signal?: AbortSignal,
): Promise<Omit<Quote, 'lines'> & { lines: QuotedLine[] }> {
  const bike = chosenBike();
  const quote = await api<Quote>('/basket/quote', {
    method: 'POST',
    body: { lines: wantedLines(items), bike },
    signal,
  });
  return { ...quote, lines: quote.lines.map((line) => ({ ...line, bike })) };
}

/** The body of the order that a basket becomes. */
export function basketOrder(items: WantedLine[], phone: string): NewOrder {
  return { lines: wantedLines(items), phone: phone.trim(), bike: chosenBike() };
}
