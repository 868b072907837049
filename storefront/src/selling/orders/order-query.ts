import { type ApiOptions, api } from '@motorcycle-parts/shared/platform/api/client';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { orderBearer } from './guest-token.ts';

/** Calls the API about the order that this page shows, as its guest or as the account. */
export function orderApi<Answer>(path: string, options?: ApiOptions): Promise<Answer> {
  return api(path, { ...options, bearer: orderBearer() });
}

export function reloadOrders(): Promise<void> {
  return getQueryClient().invalidateQueries({ queryKey: ['orders'] });
}

/** Makes a call that answers with the order, and shows that answer. */
export async function updateOrder(
  id: string,
  action: string,
  method: string,
  body?: unknown,
): Promise<OrderDetail> {
  const order = await orderApi<OrderDetail>(`/order/${id}/${action}`, { method, body });
  const shown = { queryKey: ['orders', 'one', id] };
  // An older answer may still be on its way.
  await getQueryClient().cancelQueries(shown);
  getQueryClient().setQueriesData(shown, order);
  return order;
}
