import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { OrderEventType } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { Order, OrderDetail, OrderLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-order';
import type { Database } from '../../platform/database/tables.ts';
import { addressOf } from '../delivery/addresses.ts';
import { invoicesOf } from '../invoices/invoices.ts';
import { problemsOf } from '../payments/problems.ts';
import { withCardSubmitted } from '../payments/submitted-cards.ts';
import { refundsOf, refundView } from '../refunds/refunds.ts';
import { linesOf, readOrder } from './find-orders.ts';
import { orderNumber } from './order-number.ts';
import { stateOf } from './order-state.ts';
import type { LineRow, OrderRow } from './order-tables.ts';

const OWNERS_EVENTS: OrderEventType[] = ['problem', 'problem_resolved', 'deleted'];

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
    refunded: line.refunded,
    restocked: line.restocked,
    fit: line.fit && JSON.parse(line.fit),
  };
}

function orderView(order: OrderRow, lines: LineRow[], checking: Set<number>): Order {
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
    tax: toMajor(order.tax_total, currency),
    taxRate: order.tax_rate / RATE_PER_PERCENT,
    taxIncluded: Boolean(order.tax_included),
    grandTotal: toMajor(order.grand_total, currency),
    refundedTotal: toMajor(order.refunded_total, currency),
    currency,
    paid: order.payment_status !== 'unpaid',
    checkingPayment: checking.has(order.id),
    ...stateOf(order),
    expiresAt: order.expires_at,
    createdAt: order.created_at,
    bike: order.bike && JSON.parse(order.bike),
    delivery: {
      chosen: Boolean(order.delivery_chosen) || order.payment_status !== 'unpaid',
      method: order.delivery_method,
      name: order.delivery_name,
      price: toMajor(order.delivery_price, currency),
      refunded: Boolean(order.delivery_refunded),
      address: addressOf(order),
      trackingNumber: order.tracking_number,
      trackingUrl: order.tracking_url,
    },
    lines: lines.map((line) => lineView(line, currency)),
  };
}

export async function orderViews(db: Database, orders: OrderRow[]): Promise<Order[]> {
  const linesByOrder = new Map(orders.map((order): [number, LineRow[]] => [order.id, []]));
  for (const line of await linesOf(db, ...linesByOrder.keys())) linesByOrder.get(line.order_id)?.push(line);
  const checking = await withCardSubmitted(db, orders);
  return orders.map((order) => orderView(order, linesByOrder.get(order.id) ?? [], checking));
}

export async function orderDetail(db: Database, id: number, forAdmin: boolean): Promise<OrderDetail> {
  const order = await readOrder(db, id);
  const payment = await db.selectFrom('payments').selectAll().where('order_id', '=', id).executeTakeFirst();
  const events = await db
    .selectFrom('order_events')
    .leftJoin('users', 'users.id', 'order_events.actor_id')
    .select(['type', 'note', 'users.name as by', 'order_events.created_at as at'])
    .where('order_id', '=', id)
    .orderBy('order_events.id')
    .execute();
  return {
    ...orderView(order, await linesOf(db, id), await withCardSubmitted(db, [order])),
    events: forAdmin
      ? events
      : events.filter(({ type }) => !OWNERS_EVENTS.includes(type)).map((event) => ({ ...event, by: null })),
    refunds: (await refundsOf(db, id)).map((refund) => refundView(refund, order.currency)),
    invoices: (await invoicesOf(db, id)).map(({ kind, number, date, total }) => ({
      kind,
      number,
      date,
      total,
    })),
    problems: forAdmin ? await problemsOf(db, id) : [],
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
