import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { getQueryClient } from '../../platform/api/query-client.ts';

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
  const order = await api<OrderDetail>(`/order/${id}/${action}`, { method, body });
  const shown = { queryKey: ['orders', 'one', id] };
  // An older answer may still be on its way.
  await getQueryClient().cancelQueries(shown);
  getQueryClient().setQueriesData(shown, order);
  return order;
}
