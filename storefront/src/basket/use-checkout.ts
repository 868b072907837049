import type { Inserted } from '@motorcycle-parts/shared/api/answer-schemas';
import type { NewOrder } from '@motorcycle-parts/shared/orders/order-schemas';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { isRefusal, queryClient } from '../api/query-client.ts';
import { leaveFor } from '../layout/navigation.ts';
import { paymentPath } from '../orders/order-paths.ts';
import { placeOrder } from '../orders/place-order.ts';
import { removeOrdered } from './basket.ts';

export type Checkout = UseMutationResult<Inserted, Error, NewOrder>;

export function useCheckout(): Checkout {
  return useMutation(
    {
      mutationFn: placeOrder,
      onSuccess: ({ insertedId }, { lines = [] }) => {
        removeOrdered(lines);
        leaveFor(paymentPath(insertedId));
      },
      // A fresh quote puts the reason on its line, with the fix.
      onError: (error) => isRefusal(error) && queryClient.invalidateQueries({ queryKey: ['quote'] }),
    },
    queryClient,
  );
}
