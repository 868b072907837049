import { ApiError } from '@motorcycle-parts/shared/platform/api/client';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { WantedLine } from '@motorcycle-parts/shared/selling/orders/new-order-schemas';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import type { Choices } from './choices.ts';
import { type BasketQuote, fetchQuote, type QuoteTerms, wantedLines, waysToSend } from './quote.ts';

type Asked = Choices & { region?: string; postalCode?: string };

/** Too many wrong codes must not stop her from buying without one. */
async function despiteGuessing(
  items: WantedLine[],
  terms: QuoteTerms,
  signal: AbortSignal,
): Promise<BasketQuote> {
  try {
    return await fetchQuote(items, terms, signal);
  } catch (error) {
    if (!(terms.coupon && error instanceof ApiError && error.status === 429)) throw error;
    const quote = await fetchQuote(items, { ...terms, coupon: undefined }, signal);
    return { ...quote, couponProblem: { code: error.code, message: error.message } };
  }
}

/** Prices the basket with the method that she chose or, if that cannot take it, with the cheapest that can. */
async function quoteAsChosen(items: WantedLine[], asked: Asked, signal: AbortSignal): Promise<BasketQuote> {
  const { country, region, postalCode, coupon, collects } = asked;
  const address = country ? { country, region, postalCode } : undefined;
  const ask = (method: string | undefined): Promise<BasketQuote> =>
    despiteGuessing(items, { coupon: coupon || undefined, delivery: { method, address } }, signal);
  const quote = await ask(collects ? COLLECTION.id : asked.method || undefined);
  const [cheapest] = waysToSend(quote);
  return collects || !cheapest || quote.delivery?.id === asked.method ? quote : ask(cheapest.id);
}

/** The last quote stays until the next has come, and `isPlaceholderData` is true meanwhile. */
export function useQuote(items: WantedLine[], asked: Asked, enabled = true): UseQueryResult<BasketQuote> {
  const bike = useChosenBike();
  return useQuery(
    {
      queryKey: ['quote', wantedLines(items), asked, bike],
      queryFn: ({ signal }) => quoteAsChosen(items, asked, signal),
      enabled: enabled && items.length > 0,
      placeholderData: keepPreviousData,
      gcTime: 0,
    },
    getQueryClient(),
  );
}
