import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { Order, OrderLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { taxTotals } from '@motorcycle-parts/shared/selling/pricing/tax-totals';
import type { Database } from '../../platform/database/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { addressOf, billingAddressOf } from '../orders/addresses.ts';
import { linesOf } from '../orders/find-orders.ts';
import { type LineWait, lineWaitsOf } from '../orders/line-waits.ts';
import { deliveryChargesOf, highestTaxRate, taxedOf } from '../orders/order-amounts.ts';
import { dueOf, owedOf } from '../orders/order-money.ts';
import { orderNumber } from '../orders/order-number.ts';
import { stateOf } from '../orders/order-state.ts';
import { type DeliveryChargeRow, type LineRow, type OrderRow, unsentOf } from '../orders/order-tables.ts';
import { vatNumberOf } from '../orders/order-terms.ts';
import { withCardSubmitted } from '../payments/submitted-cards.ts';
import { type StoredShipment, shipmentsOf } from '../shipments/shipments.ts';

function lineView(line: LineRow, { currency, fulfilment_status }: OrderRow, wait?: LineWait): OrderLine {
  const waiting = wait?.waiting ?? 0;
  return {
    _id: String(line.id),
    partId: String(line.part_id ?? ''),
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
    shipped: line.shipped,
    waiting,
    ...(wait && { leadDays: wait.leadDays, expectedOn: wait.expectedOn }),
    ready: fulfilment_status === 'open' ? Math.max(unsentOf(line) - waiting, 0) : 0,
    refunded: line.refunded,
    restocked: line.restocked,
    fit: line.fit && JSON.parse(line.fit),
  };
}

function orderView(
  order: OrderRow,
  lines: LineRow[],
  charges: DeliveryChargeRow[],
  shipments: StoredShipment[],
  checkingPayment: boolean,
  waits: Map<number, LineWait>,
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
    vatNumber: vatNumberOf(order),
    reverseCharge: Boolean(order.reverse_charge),
    note: order.note,
    reference: order.reference,
    parcels: order.parcels,
    orderData: lines.reduce((sum, line) => sum + line.quantity, 0),
    totalPrice: toMajor(order.goods_total, currency),
    discount: toMajor(order.discount_total, currency),
    coupon: order.coupon_code,
    tax: toMajor(order.tax_total, currency),
    taxes: taxTotals([...lines, ...charges].map(taxedOf), currency),
    taxRate: highestTaxRate(lines) / RATE_PER_PERCENT,
    taxIncluded: Boolean(order.tax_included),
    grandTotal: toMajor(order.grand_total, currency),
    refundedTotal: toMajor(order.refunded_total, currency),
    setOffTotal: toMajor(Math.min(order.set_off_total, order.refunded_total), currency),
    currency,
    paid: order.payment_status !== 'unpaid',
    checkingPayment,
    ...stateOf(order),
    amountDue: toMajor(dueOf(order) + order.account_due, currency),
    amountOwed: toMajor(owedOf(order), currency),
    expiresAt: order.expires_at,
    createdAt: order.created_at,
    bike: order.bike && JSON.parse(order.bike),
    delivery: {
      chosen: Boolean(order.delivery_chosen) || order.payment_status !== 'unpaid',
      method: order.delivery_method,
      name: order.delivery_name,
      price: toMajor(order.delivery_price, currency),
      days: order.delivery_days && JSON.parse(order.delivery_days),
      refunded: Boolean(order.delivery_refunded),
      address: addressOf(order),
      trackingNumber: shipments.at(-1)?.tracking_number ?? '',
      trackingUrl: shipments.at(-1)?.tracking_url ?? '',
    },
    lines: lines.map((line) => lineView(line, order, waits.get(line.id))),
  };
}

function byOrder<Row extends { order_id: number }>(rows: Row[]): Map<number, Row[]> {
  return groupBy(rows, (row) => row.order_id);
}

/** A caller that needs the shipments itself passes its own reading of them. */
export async function orderViews(
  db: Database,
  orders: OrderRow[],
  sent = shipmentsOf(db, orders),
): Promise<Order[]> {
  const ids = orders.map(({ id }) => id);
  const open = orders.filter((order) => order.fulfilment_status === 'open').map(({ id }) => id);
  const [lines, charges, shipments, checking, waiting] = await Promise.all([
    linesOf(db, ...ids).then(byOrder),
    deliveryChargesOf(db, ...ids).then(byOrder),
    sent.then(byOrder),
    withCardSubmitted(db, orders),
    lineWaitsOf(db, open),
  ]);
  const waits = new Map(waiting.map((wait) => [wait.lineId, wait]));
  return orders.map((order) =>
    orderView(
      order,
      lines.get(order.id) ?? [],
      charges.get(order.id) ?? [],
      shipments.get(order.id) ?? [],
      checking.has(order.id),
      waits,
    ),
  );
}
