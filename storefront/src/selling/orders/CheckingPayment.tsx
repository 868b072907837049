import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { paymentPath } from './order-paths.ts';
import { orderApi, reloadOrders } from './order-query.ts';

/** How often the server is asked about a payment whose outcome is not known. */
export const POLL_MS = 10_000;

async function check(id: string): Promise<null> {
  try {
    await orderApi(`/order/${id}/payments/check`, { method: 'POST' });
  } finally {
    // The orders are reloaded after a failure too, because Stripe's webhook may have settled the payment.
    await reloadOrders();
  }
  return null;
}

/** Takes the place of an order's "pay" while its card may have been charged, and keeps asking. */
export function CheckingPayment({ order: { _id } }: { order: Order }): ReactElement {
  useQuery(
    { queryKey: ['card check', _id], queryFn: () => check(_id), refetchInterval: POLL_MS, retry: false },
    getQueryClient(),
  );
  return (
    <p role="status" className="callout w-full px-3 py-2 sm:w-auto">
      We are checking your payment.{' '}
      <a href={paymentPath(_id)} className="link">
        See progress
      </a>
    </p>
  );
}
