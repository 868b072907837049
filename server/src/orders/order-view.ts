import { toMajor } from '@motorcycle-parts/shared/money/money';
import type { Order, OrderDetail, OrderLine } from '@motorcycle-parts/shared/orders/order-schemas';
import type { Database } from '../database/tables.ts';
import { linesOf } from './find-orders.ts';
import { orderNumber } from './order-number.ts';
import { stateOf } from './order-state.ts';
import type { LineRow, OrderRow } from './order-tables.ts';

function lineView(line: LineRow, currency: string): OrderLine {
  return {
    _id: String(line.id),
    partId: String(line.part_id),
    name: line.name,
    sku: line.sku,
    img: line.img,
    price: toMajor(line.price, currency),
    quantity: line.quantity,
    total: toMajor(line.price * line.quantity, currency),
  };
}

function orderView(order: OrderRow, lines: LineRow[]): Order {
  const { currency } = order;
  return {
    _id: String(order.id),
    number: orderNumber(order.id),
    userId: order.user_id === null ? null : String(order.user_id),
    partsName: lines.map((line) => line.name).join(', '),
    custName: order.cust_name,
    email: order.email,
    phone: order.phone,
    orderData: lines.reduce((sum, line) => sum + line.quantity, 0),
    totalPrice: toMajor(order.goods_total, currency),
    grandTotal: toMajor(order.grand_total, currency),
    currency,
    paid: order.payment_status !== 'unpaid',
    ...stateOf(order),
    expiresAt: order.expires_at,
    createdAt: order.created_at,
    lines: lines.map((line) => lineView(line, currency)),
  };
}

export async function orderViews(db: Database, orders: OrderRow[]): Promise<Order[]> {
  const linesByOrder = new Map(orders.map((order): [number, LineRow[]] => [order.id, []]));
  for (const line of await linesOf(db, ...linesByOrder.keys())) linesByOrder.get(line.order_id)?.push(line);
  return orders.map((order) => orderView(order, linesByOrder.get(order.id) ?? []));
}

export async function orderDetail(db: Database, id: number, forAdmin: boolean): Promise<OrderDetail> {
  const order = await db.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const payment = await db.selectFrom('payments').selectAll().where('order_id', '=', id).executeTakeFirst();
  const events = await db
    .selectFrom('order_events')
    .leftJoin('users', 'users.id', 'order_events.actor_id')
    .select(['type', 'note', 'users.name as by', 'order_events.created_at as at'])
    .where('order_id', '=', id)
    .orderBy('order_events.id')
    .execute();
  return {
    ...orderView(order, await linesOf(db, id)),
    events: forAdmin ? events : events.map((event) => ({ ...event, by: null })),
    payment: payment
      ? {
          method: payment.method,
          amount: toMajor(payment.amount, order.currency),
          reference: payment.reference,
          at: payment.created_at,
        }
      : null,
  };
}
