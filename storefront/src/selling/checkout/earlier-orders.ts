import { api } from '@motorcycle-parts/shared/platform/api/client';
import {
  type CheckedAttempt,
  forgetAttempt,
  unansweredAttempts,
  unheardSuccesses,
} from '@motorcycle-parts/shared/platform/attempts/unanswered';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { useQuery } from '@tanstack/react-query';
import { useAccount } from '../../people/sessions/use-account.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { removeOrdered } from '../basket/basket.ts';
import { FROM_BASKET, ORDER_FORM } from './order-attempts.ts';
import { wasSignedOut } from './SignedOut.tsx';

const QUERY_KEY = ['earlier orders'];

/** An order that was placed, though its answer never came. */
export interface EarlierOrder {
  attempt: CheckedAttempt;
  order: Order;
}

export function orderOf({ id, token }: CheckedAttempt): Promise<Order> {
  return api<Order>(`/order/${id}`, { bearer: token });
}

async function findEarlierOrders(): Promise<EarlierOrder[]> {
  const attempts = await unheardSuccesses(ORDER_FORM);
  return Promise.all(attempts.map(async (attempt) => ({ attempt, order: await orderOf(attempt) })));
}

export function useEarlierOrders(): EarlierOrder[] {
  // The tries of someone whose session has ended can be looked up only once she has signed in again.
  const enabled = useAccount() !== null || (!import.meta.env.SSR && !wasSignedOut());
  const { data } = useQuery({ queryKey: QUERY_KEY, queryFn: findEarlierOrders, enabled }, getQueryClient());
  return (enabled && data) || [];
}

export function reloadEarlierOrders(): void {
  getQueryClient().resetQueries({ queryKey: QUERY_KEY });
}

/** Forgets an earlier order once the customer has seen it. Ordering the same parts after that places a new order. */
export function acknowledge({ attempt, order }: EarlierOrder): void {
  // Another tab may already have taken the parts out of the basket, so that is done only if the attempt is
  // still stored.
  const [stored] = unansweredAttempts(ORDER_FORM).filter(({ key }) => key === attempt.key);
  if (stored?.subjects.includes(FROM_BASKET)) removeOrdered(order.lines);
  forgetAttempt(attempt);
  reloadEarlierOrders();
}
