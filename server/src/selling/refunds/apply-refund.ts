import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { gross } from '@motorcycle-parts/shared/selling/pricing/price-refund';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import { releaseStock, returnStock, writeOffStock } from '../../catalogue/stock/stock.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { issueCreditNote } from '../invoices/issue-invoice.ts';
import { changeOrder } from '../orders/order-state.ts';
import { lockLines } from '../orders/order-stock.ts';
import type { LineRow, OrderRow } from '../orders/order-tables.ts';
import { planRefund, unitsOf } from './plan-refund.ts';
import type { RefundItems, RefundRow } from './refund-tables.ts';

/** The order's columns once this much money, in all, has gone back. */
export function withRefunded(
  order: OrderRow,
  total: number,
): Pick<OrderRow, 'refunded_total' | 'payment_status'> {
  const partly = total > 0 ? 'partly_refunded' : 'paid';
  return { refunded_total: total, payment_status: total >= order.grand_total ? 'refunded' : partly };
}

async function refundUnits(
  trx: Transaction,
  order: OrderRow,
  refund: RefundRow,
  line: LineRow,
  part: PartRow,
  units: number,
): Promise<void> {
  const cause = {
    reason: refund.restock ? 'restocked' : 'written_off',
    orderId: order.id,
    actorId: refund.actor_id,
  } as const;
  if (order.fulfilment_status === 'open')
    await (refund.restock ? releaseStock : writeOffStock)(trx, part, units, cause);
  else if (refund.restock) await returnStock(trx, part, units, cause);
  await trx
    .updateTable('order_lines')
    .set({ refunded: line.refunded + units, restocked: line.restocked + (refund.restock ? units : 0) })
    .where('id', '=', line.id)
    .execute();
}

/** Everything that a refund does to a locked order, once the money is on its way. It cannot refuse. */
export async function applyRefund(trx: Transaction, order: OrderRow, refund: RefundRow): Promise<OrderRow> {
  const items: RefundItems = JSON.parse(refund.items);
  const locked = await lockLines(trx, order.id);
  const lines = locked.map(({ line }) => line);
  const { credit, rows, cancels } = await planRefund(trx, order, lines, items);
  for (const { line, part } of locked) {
    const units = unitsOf(items, line);
    if (units) await refundUnits(trx, order, refund, line, part, units);
  }
  const credited = sum(credit, gross);
  const creditNote =
    credited > 0 ? await issueCreditNote(trx, order, rows, credit, refund.reason) : undefined;

  const actorId = refund.actor_id;
  const changes = {
    ...withRefunded(order, order.refunded_total + refund.amount),
    credited_total: order.credited_total + credited,
    credited_tax: order.credited_tax + sum(credit, ({ tax }) => tax),
    delivery_refunded: items.delivery ? 1 : order.delivery_refunded,
  } as const;
  const refunded = await changeOrder(trx, order, changes, {
    type: refund.amount ? 'order.refunded' : 'order.goods_returned',
    actorId,
    data: {
      amount: refund.amount,
      goods: rows.map(({ name, quantity }) => ({ name, quantity })),
      reason: refund.reason,
      creditNote,
      staysOpen: order.fulfilment_status === 'open' && !cancels,
    },
  });
  if (!cancels) return refunded;
  const event = { type: 'order.cancelled', actorId, data: { cause: 'refunded' } } as const;
  return changeOrder(trx, refunded, { fulfilment_status: 'cancelled' }, event);
}
