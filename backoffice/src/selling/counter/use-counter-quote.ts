import { wholeNumber } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Basket, Quote } from '@motorcycle-parts/shared/selling/basket/basket-schemas';
import { keepPreviousData, type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useDataProvider } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { CounterValues } from './counter-values.ts';

const anyQuantity = wholeNumber(1, LIMITS.quantity);

/** A line whose quantity is no number is left out, and so is all of the address that changes no price. */
function basketOf({ lines, coupon, unknownCode, delivery }: CounterValues): Basket {
  const { country, region } = delivery.address;
  return {
    lines: lines.flatMap(({ part, quantity: typed }) => {
      const quantity = anyQuantity.safeParse(typed).data;
      return quantity ? { partId: part._id, quantity } : [];
    }),
    coupon: coupon === unknownCode ? '' : coupon,
    delivery: { method: delivery.method, address: { country, region } },
  };
}

function useQuoteQuery(): (values: CounterValues) => {
  queryKey: unknown[];
  queryFn: () => Promise<Quote | null>;
} {
  const provider = useDataProvider();
  return (values) => {
    const data = basketOf(values);
    return {
      queryKey: ['basket/quote', data],
      queryFn: async () =>
        data.lines.length ? (await provider.create('basket/quote', { data })).data : null,
    };
  };
}

/** The price of what the form holds. The last one stays until the next has come. Null without lines. */
export function useCounterQuote(): UseQueryResult<Quote | null> {
  const query = useQuoteQuery()(useWatch() as CounterValues);
  // Each reader would otherwise ask again as it appears.
  return useQuery({ ...query, placeholderData: keepPreviousData, refetchOnMount: false, gcTime: 0 });
}

interface Quotes {
  /** Waits until the values have a price. */
  fetch(values: CounterValues): Promise<Quote | null>;
  shown(values: CounterValues): Quote | null | undefined;
}

export function useQuotes(): Quotes {
  const client = useQueryClient();
  const queryOf = useQuoteQuery();
  return {
    fetch: (values) => client.ensureQueryData(queryOf(values)),
    shown: (values) => client.getQueryData(queryOf(values).queryKey),
  };
}
