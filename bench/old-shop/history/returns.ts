import type { PartRow } from '../../../server/src/catalogue/parts/part-tables.ts';
import { lineRow } from '../../../server/src/selling/invoices/invoice-rows.ts';
import type { LineRow } from '../../../server/src/selling/orders/order-tables.ts';
import { issue } from './paper.ts';
import { OWNER_ID } from './people.ts';
import { record, type Sale, type World } from './sale.ts';
import { DAYS } from './timeline.ts';

const DAYS_TO_REFUND = 8;

/** Refunds one unit of the order's first line, and gives the refund's id. */
export function refund(world: World, sale: Sale): number {
  const { order, intentId } = sale;
  const line = sale.lines[0] as LineRow;
  const row = lineRow(line, 1);
  const [amount, reason] = [row.net + row.tax, 'A sample refund'];
  line.refunded = 1;
  Object.assign(order, { credited_total: amount, credited_tax: row.tax, refunded_total: amount });
  order.payment_status = amount < order.grand_total ? 'partly_refunded' : 'refunded';
  const creditNote = issue(world, sale, [row]).number;
  const data = { amount, goods: [{ name: line.name, quantity: 1 }], reason, creditNote, staysOpen: false };
  record(world, sale, { type: 'order.refunded', data, actorId: OWNER_ID, news: 'has a refund' });
  return world.time.add('refunds', {
    order_id: order.id,
    method: intentId ? 'card' : 'offline',
    intent_id: intentId ?? null,
    provider_id: intentId ? `re_sample_${order.id}` : null,
    status: 'succeeded',
    amount,
    items: JSON.stringify({ lines: [{ lineId: line.id, quantity: 1 }], delivery: false }),
    restock: 0,
    reason,
    actor_id: OWNER_ID,
    created_at: world.time.now(),
  }).id;
}

/** One unit of the order's first line comes back, goes on the shelf and is refunded. */
export function sendBack(world: World, sale: Sale): void {
  const { time, shelves } = world;
  const { id: orderId, user_id } = sale.order;
  const line = sale.lines[0] as LineRow;
  const reason = orderId % 2 ? 'not_needed' : 'wrong_part';
  const row = {
    id: time.takeId('returns'),
    order_id: orderId,
    status: 'requested',
    reason,
    refund_id: null,
    received_at: null,
    created_at: time.now(),
  } as const;
  const units = { quantity: 1, awaited: 1, held: 1, received: 0, restocked: 0 };
  const about = { returnId: row.id, goods: [{ name: line.name, quantity: 1 }] };
  const asked = { ...about, reason, wish: 'refund', comment: '', awaitsAnswer: true } as const;
  const news = `has return R${row.id}`;
  record(world, sale, {
    type: 'order.return_requested',
    data: asked,
    actorId: user_id,
    news: `${news} requested`,
  });

  time.after(2, () => {
    Object.assign(row, { status: 'approved' });
    record(world, sale, {
      type: 'order.return_approved',
      data: about,
      actorId: OWNER_ID,
      news: `${news} approved`,
    });
  });
  time.after(DAYS_TO_REFUND, () => {
    const cause = { reason: 'returned', orderId, actorId: OWNER_ID, note: `R${row.id}` } as const;
    shelves.move(sale.parts[0] as PartRow, 1, 0, cause);
    line.restocked = 1;
    Object.assign(units, { awaited: 0, held: 0, received: 1, restocked: 1 });
    record(world, sale, {
      type: 'order.return_received',
      data: { ...about, isSettled: true },
      actorId: OWNER_ID,
    });
    Object.assign(row, { status: 'refunded', received_at: time.now(), refund_id: refund(world, sale) });
  });
  // The row points at its refund, so it must not be written before that.
  time.after(Math.min(DAYS_TO_REFUND, DAYS - 1 - time.day), () => {
    time.put('returns', row);
    time.put('return_lines', { return_id: row.id, line_id: line.id, ...units });
  });
}
