import { ApiError } from '@motorcycle-parts/shared/platform/api/client';
import {
  type CounterOrder,
  counterOrderSchema,
} from '@motorcycle-parts/shared/selling/counter/counter-schemas';
import { useRef } from 'react';
import { type RaRecord, useRefresh } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { useWrite } from '../../platform/actions/use-write.ts';
import { counterOrder } from './counter-order.ts';
import { type CounterValues, NEW_ORDER } from './counter-values.ts';
import type { Adding } from './use-adding.ts';
import { useQuotes } from './use-counter-quote.ts';

export interface Sold {
  id: string;
  request: CounterOrder;
}

/** A tax rate or the stock has changed, or a price was shown too long ago. The form would go on sending the old total. */
const OUT_OF_DATE = ['wrong_amount', 'price_changed', 'more_waiting', 'not_available'];

const MISSED = 'A scan added nothing. Check the parts, then finish again.';

/** Gives the function that sends the form. A sale that is handed over leaves the till empty, and any other order opens. */
export function useFinish(adding: Adding, onSold: (sold: Sold) => void): () => void {
  const { handleSubmit, reset, setError } = useFormContext<CounterValues>();
  const quotes = useQuotes();
  const refresh = useRefresh();
  const isFinishing = useRef(false);

  const write = useWrite<CounterOrder, RaRecord<string>>({
    create: 'orders',
    once: ({ lines, extras = [] }) => [
      'counter',
      ...lines.map(({ partId }) => partId),
      ...extras.map(({ name }) => name),
    ],
    onError: (error) => error instanceof ApiError && OUT_OF_DATE.includes(error.code) && refresh(),
    done: (_, { handOver }) => (handOver ? 'Sale finished' : 'Order placed'),
    next: ({ id }, { handOver }) => (handOver ? undefined : `/orders/${id}`),
  });

  async function send(): Promise<void> {
    // A quick clerk may not have noticed it, and would let a part go unpaid.
    if (adding.hasNewMiss()) return setError('root.save', { message: MISSED });
    let sold: Sold | undefined;
    await handleSubmit(async (values) => {
      try {
        const request = counterOrderSchema.parse(counterOrder(values, quotes.shown(values)));
        const { id } = await write(request);
        if (request.handOver) sold = { id, request };
      } catch (error) {
        setError('root.save', { message: (error as Error).message });
      }
    })();
    if (!sold) return;
    onSold(sold);
    reset(NEW_ORDER);
    adding.clear();
  }

  return () => {
    if (isFinishing.current) return;
    isFinishing.current = true;
    // The next customer's first scan may begin before the answer has come.
    adding.field.current?.focus();
    adding.inTurn(() =>
      send().finally(() => {
        isFinishing.current = false;
      }),
    );
  };
}
