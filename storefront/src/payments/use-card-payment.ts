import { ApiError, api } from '@motorcycle-parts/shared/api/client';
import type { Order } from '@motorcycle-parts/shared/orders/order-schemas';
import type { CardPayment } from '@motorcycle-parts/shared/payments/payment-schemas';
import type { StripeError } from '@stripe/stripe-js';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { queryClient } from '../api/query-client.ts';
import { reloadOrders, updateOrder } from '../orders/order-query.ts';
import { bankReturn, forgetBankReturn } from './card-return.ts';

const POLL_MS = 10_000;
const NOT_COMPLETED = 'The payment did not go through. Try again, or use another card.';
const REPLACED = 'Nothing was charged, because this payment was out of date. Check the total and pay again.';

interface CardPaying {
  payment: UseQueryResult<CardPayment>;
  /** Why the last try failed. Shown with the card fields, whenever those are back. */
  failure: string | undefined;
  onSubmit: () => void;
  onAnswer: (error: StripeError | undefined) => Promise<void>;
}

export function isConflict(error: unknown): boolean {
  return error instanceof ApiError && error.status === 409;
}

/** The server gives every tab the same payment, and only its answer makes the order paid. */
async function startOrResume({ _id, grandTotal }: Order): Promise<CardPayment> {
  try {
    const body = { method: 'card', amount: grandTotal };
    const payment = await api<CardPayment>(`/order/${_id}/payments`, { method: 'POST', body });
    if (payment.status === 'paid') await reloadOrders();
    return payment;
  } catch (error) {
    // The order may have been changed, paid or cancelled elsewhere.
    if (isConflict(error)) await reloadOrders();
    throw error;
  }
}

export function useCardPayment(order: Order): CardPaying {
  const { _id, grandTotal: amount, currency } = order;
  const [failure, setFailure] = useState(bankReturn() ? NOT_COMPLETED : undefined);
  const processing: CardPayment = { status: 'processing', clientSecret: null, amount, currency };
  const queryKey = ['card', _id, amount];
  const payment = useQuery(
    {
      queryKey,
      queryFn: () => startOrResume(order),
      initialData: bankReturn() === 'sent' ? processing : undefined,
      refetchInterval: ({ state }) => (state.data && state.data.status !== 'payable' ? POLL_MS : false),
      gcTime: 0,
    },
    queryClient,
  );
  useEffect(forgetBankReturn, []);

  async function onAnswer(error: StripeError | undefined): Promise<void> {
    // The fields point out their own mistakes, and nothing was sent.
    if (error?.type === 'validation_error') return;
    if (!error) {
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, processing);
    }
    // Even after an error: the answer may have been lost, or another tab may have paid.
    const checked = await updateOrder(_id, 'payments/check', 'POST').catch(() => order);
    const isReplaced = error?.code === 'payment_intent_unexpected_state';
    setFailure(isReplaced ? REPLACED : (error?.message ?? NOT_COMPLETED));
    if (!checked.paid && checked.grandTotal === amount) await payment.refetch();
  }

  return { payment, failure, onSubmit: () => setFailure(undefined), onAnswer };
}
