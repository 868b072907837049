import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { OrderMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { OrderCounts, OrderFilter } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { DataProvider } from 'react-admin';

/** The moves that need nothing but the order. */
export type PlainMove = Extract<OrderMove, 'collect' | 'reinstate' | 'hold' | 'release' | 'cancel'>;

export const orderMethods = {
  moveOrder: (orderId: string, move: PlainMove) => api(`/order/${orderId}/${move}`, { method: 'POST' }),
  /** How many of the orders that the search finds are in each stage. */
  countOrders: ({ q, userId }: OrderFilter) =>
    api<OrderCounts>(`/order/counts?${new URLSearchParams({ ...(q && { q }), ...(userId && { userId }) })}`),
};

export type OrderProvider = DataProvider & typeof orderMethods;
