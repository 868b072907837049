import { isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import { onPersonLeft } from '@motorcycle-parts/shared/platform/session/session';
import type { NewOrder } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { paymentPath } from '../orders/order-paths.ts';
import { orderSender, type Placed } from './place-order.ts';

export type Checkout = UseMutationResult<Placed, Error, NewOrder>;

export function useCheckout(): Checkout {
  const [placeOrder] = useState(orderSender);
  const checkout = useMutation(
    {
      mutationFn: placeOrder,
      onSuccess: ({ id }) => leaveFor(paymentPath(id)),
      // A fresh quote shows the reason for the refusal beside the part that caused it, with a button to fix it.
      onError: (error) => isRefusal(error) && getQueryClient().invalidateQueries({ queryKey: ['quote'] }),
    },
    getQueryClient(),
  );
  // Without the reset, the next person to sign in would be offered "Send again" for the last person's order.
  const { reset } = checkout;
  useEffect(() => onPersonLeft(reset), [reset]);
  return checkout;
}
