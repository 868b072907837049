import { api } from '@motorcycle-parts/shared/api/client';
import type { Quote } from '@motorcycle-parts/shared/basket/basket-schemas';
import type { NewOrder, WantedLine } from '@motorcycle-parts/shared/orders/order-schemas';
import { chosenBike } from '../garage/garage-storage.ts';

export type QuotedLine = Quote['lines'][number];

/** Each line carries the price that was shown, so that the server refuses any other. */
export function wantedLines(items: WantedLine[]): WantedLine[] {
  return items.map(({ partId, quantity, price }) => ({ partId, quantity, price }));
}

export function fetchQuote(items: WantedLine[], signal?: AbortSignal): Promise<Quote> {
  return api<Quote>('/basket/quote', {
    method: 'POST',
    body: { lines: wantedLines(items), bike: chosenBike() },
    signal,
  });
}

/** The body of the order that a basket becomes. */
export function basketOrder(items: WantedLine[], phone: string): NewOrder {
  return { lines: wantedLines(items), phone: phone.trim(), bike: chosenBike() };
}
