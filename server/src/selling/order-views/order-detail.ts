import type { OrderEventType } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { Order, OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { can } from '../../people/roles/access.ts';
import type { Database } from '../../platform/database/tables.ts';
import { invoicesOf } from '../invoices/invoices.ts';
import { orderFor, readOrder } from '../orders/find-orders.ts';
import type { ActOnOrder } from '../orders/order-action.ts';
import { historyOf } from '../orders/order-history.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { paymentsOf } from '../payments/payments.ts';
import { problemsOf } from '../payments/problems.ts';
import { refundsOf, refundView } from '../refunds/refunds.ts';
import { shipmentsOf, shipmentView } from '../shipments/shipments.ts';
import { orderViews } from './order-view.ts';

const HIDDEN_FROM_CUSTOMERS: OrderEventType[] = ['prices_set', 'problem', 'problem_resolved', 'deleted'];

export async function orderDetail(db: Database, order: OrderRow, forTeam: boolean): Promise<OrderDetail> {
  const { id, currency } = order;
  const [view] = await orderViews(db, [order]);
  const payments = await paymentsOf(db, order);
  const events = await historyOf(db, order);
  const invoices = await invoicesOf(db, id);
  return {
    ...(view as Order),
    events: forTeam
      ? events
      : events
          .filter(({ type }) => !HIDDEN_FROM_CUSTOMERS.includes(type))
          .map((event) => ({ ...event, by: null })),
    version: forTeam ? events.length : undefined,
    shipments: (await shipmentsOf(db, [order])).map(shipmentView),
    refunds: (await refundsOf(db, id)).map((refund) => refundView(refund, currency)),
    invoices: invoices.map(({ kind, number, date, total, dueOn }) => ({ kind, number, date, total, dueOn })),
    problems: forTeam ? await problemsOf(db, id) : [],
    payment: payments[0] ?? null,
    payments,
  };
}

export function actingOnOrders(db: Database): ActOnOrder {
  return async (request, action) => {
    const { id } = await orderFor(db, request.principal, request.params.id);
    await action(id);
    return orderDetail(db, await readOrder(db, id), can(request.principal, 'orders.handle'));
  };
}
