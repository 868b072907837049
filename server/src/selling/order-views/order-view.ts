import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { Order, OrderLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import type { Database } from '../../platform/database/tables.ts';
import { addressOf, billingAddressOf } from '../orders/addresses.ts';
import { linesOf } from '../orders/find-orders.ts';
import { highestTaxRate } from '../orders/order-amounts.ts';
import { orderNumber } from '../orders/order-number.ts';
import { stateOf } from '../orders/order-state.ts';
import type { LineRow, OrderRow } from '../orders/order-tables.ts';
import { withCardSubmitted } from '../payments/submitted-cards.ts';
import { type StoredShipment, shipmentsOf } from '../shipments/shipments.ts';

function lineView(line: LineRow, shipments: StoredShipment[], currency: string): OrderLine {
  const sent = shipments.flatMap(({ lines }) => lines).filter(({ line_id }) => line_id === line.id);
  return {
    _id: String(line.id),
    partId: String(line.part_id),
    name: line.name,
    sku: line.sku,
    img: line.img,
    price: toMajor(line.price, currency),
    quantity: line.quantity,
    total: toMajor(line.price * line.quantity, currency),
    discount: toMajor(line.discount, currency),
    net: toMajor(line.net, currency),
    taxRate: line.tax_rate / RATE_PER_PERCENT,
    tax: toMajor(line.tax, currency),
    shipped: sum(sent, ({ quantity }) => quantity),
    refunded: line.refunded,
    restocked: line.restocked,
    fit: line.fit && JSON.parse(line.fit),
  };
}

function orderView(
  order: OrderRow,
  lines: LineRow[],
  shipments: StoredShipment[],
  checkingPayment: boolean,
): Order {
  const { currency } = order;
  return {
    _id: String(order.id),
    number: orderNumber(order.id),
    userId: order.user_id === null ? null : String(order.user_id),
    partsName: lines.map((line) => line.name).join(', '),
    custName: order.cust_name,
    email: order.email,
    phone: order.phone,
    guest: order.guest_token !== null,
    billingAddress: billingAddressOf(order),
    company: order.company,
    vatNumber: order.vat_number,
    note: order.note,
    orderData: lines.reduce((sum, line) => sum + line.quantity, 0),
    totalPrice: toMajor(order.goods_total, currency),
    tax: toMajor(order.tax_total, currency),
    taxRate: highestTaxRate(lines) / RATE_PER_PERCENT,
    taxIncluded: Boolean(order.tax_included),
    grandTotal: toMajor(order.grand_total, currency),
    refundedTotal: toMajor(order.refunded_total, currency),
    currency,
    paid: order.payment_status !== 'unpaid',
    checkingPayment,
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
      trackingNumber: shipments.at(-1)?.tracking_number ?? '',
      trackingUrl: shipments.at(-1)?.tracking_url ?? '',
    },
    lines: lines.map((line) => lineView(line, shipments, currency)),
  };
}

function byOrder<Row extends { order_id: number }>(orders: OrderRow[], rows: Row[]): Map<number, Row[]> {
  const groups = new Map(orders.map(({ id }): [number, Row[]] => [id, []]));
  for (const row of rows) groups.get(row.order_id)?.push(row);
  return groups;
}

export async function orderViews(db: Database, orders: OrderRow[]): Promise<Order[]> {
  const lines = byOrder(orders, await linesOf(db, ...orders.map(({ id }) => id)));
  const shipments = byOrder(orders, await shipmentsOf(db, orders));
  const checking = await withCardSubmitted(db, orders);
  return orders.map((order) =>
    orderView(order, lines.get(order.id) ?? [], shipments.get(order.id) ?? [], checking.has(order.id)),
  );
}
