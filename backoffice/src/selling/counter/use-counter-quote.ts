import { amount, wholeNumber } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Sale, SaleQuote } from '@motorcycle-parts/shared/selling/counter/counter-schemas';
import { keepPreviousData, type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useDataProvider } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { CounterValues } from './counter-values.ts';

const anyQuantity = wholeNumber(1, LIMITS.quantity);
const anyPrice = amount(LIMITS.price);
/** Stands for words that change no price, so that typing them asks for no new one. */
const ANY_WORDS = '-';

/** A line whose quantity is no number is left out, and so is all of the address that changes no price. */
function saleOf({ lines, extras, userId, coupon, unknownCode, delivery }: CounterValues): Sale {
  const { country, region } = delivery.address;
  return {
    lines: lines.flatMap(({ part, quantity: typed, ownPrice: own }) => {
      const quantity = anyQuantity.safeParse(typed).data;
      const price = anyPrice.safeParse(own?.price).data;
      const ownPrice = price === undefined ? undefined : { price, reason: ANY_WORDS };
      return quantity ? { partId: part._id, quantity, ownPrice } : [];
    }),
    // An unfinished one costs nothing meanwhile, so that the answer's stay in step with the form's.
    extras: extras.map(({ quantity, price, taxClass }) => ({
      name: ANY_WORDS,
      quantity: anyQuantity.safeParse(quantity).data ?? 1,
      price: anyPrice.safeParse(price).data ?? 0,
      taxClass,
    })),
    userId: userId || null,
    coupon: coupon === unknownCode ? '' : coupon,
    delivery: { method: delivery.method, address: { country, region } },
  };
}

function useQuoteQuery(): (values: CounterValues) => {
  queryKey: unknown[];
  queryFn: () => Promise<SaleQuote | null>;
} {
  const provider = useDataProvider();
  return (values) => {
    const data = saleOf(values);
    return {
      queryKey: ['counter/quote', data],
      queryFn: async () =>
        data.lines.length || data.extras?.length
          ? (await provider.create('counter/quote', { data })).data
          : null,
    };
  };
}

/** The price of what the form holds. The last one stays until the next has come. Null without lines. */
export function useCounterQuote(): UseQueryResult<SaleQuote | null> {
  const query = useQuoteQuery()(useWatch() as CounterValues);
  // Each reader would otherwise ask again as it appears.
  return useQuery({ ...query, placeholderData: keepPreviousData, refetchOnMount: false, gcTime: 0 });
}

interface Quotes {
  /** Waits until the values have a price. */
  fetch(values: CounterValues): Promise<SaleQuote | null>;
  shown(values: CounterValues): SaleQuote | null | undefined;
}

export function useQuotes(): Quotes {
  const client = useQueryClient();
  const queryOf = useQuoteQuery();
  return {
    fetch: (values) => client.ensureQueryData(queryOf(values)),
    shown: (values) => client.getQueryData(queryOf(values).queryKey),
  };
}
