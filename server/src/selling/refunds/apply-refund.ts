import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { gross } from '@motorcycle-parts/shared/selling/pricing/price-refund';
import type { Updateable } from 'kysely';
import { returnStock } from '../../catalogue/stock/stock.ts';
import type { Tables, Transaction } from '../../platform/database/tables.ts';
import type { Events } from '../../platform/events/events.ts';
import { issueCreditNote } from '../invoices/issue-credit-note.ts';
import { dueOf, withBalance } from '../orders/order-money.ts';
import { changeOrder } from '../orders/order-state.ts';
import { dropUnits, type LockedLine, lockLines } from '../orders/order-stock.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { settleReturns } from '../return-records/settle-returns.ts';
import { planRefund, unitsOf, unsentUnits } from './plan-refund.ts';
import type { RefundItems, RefundRow } from './refund-tables.ts';
import { updateRefund } from './refunds.ts';

async function refundUnits(
  trx: Transaction,
  refund: RefundRow,
  items: RefundItems,
  locked: LockedLine,
  ofReturns = 0,
): Promise<void> {
  const { line, part } = locked;
  const [units, unsent] = [unitsOf(items, line), unsentUnits(items, line)];
  const restock = Boolean(refund.restock && part);
  const back = restock && !items.leavesSent ? units - unsent - ofReturns : 0;
  const cause = {
    reason: restock ? 'restocked' : 'written_off',
    orderId: line.order_id,
    actorId: refund.actor_id,
  } as const;
  if (unsent) await dropUnits(trx, locked, unsent, restock, cause);
  if (part) await returnStock(trx, part, back, cause);
  await trx
    .updateTable('order_lines')
    .set({
      refunded: line.refunded + units,
      dropped: line.dropped + unsent,
      restocked: line.restocked + (restock ? unsent : 0) + back,
    })
    .where('id', '=', line.id)
    .execute();
}

/** How the order's latest goods left. */
export async function lastHandOver(
  trx: Transaction,
  order: OrderRow,
): Promise<OrderRow['fulfilment_status']> {
  const shipments = trx.selectFrom('shipments').select('kind').where('order_id', '=', order.id);
  return (await shipments.orderBy('id', 'desc').executeTakeFirstOrThrow()).kind;
}

interface Credit {
  changes: Updateable<Tables['orders']>;
  data: Events['order.refunded'];
  cancels: boolean;
}

/** Takes a refund's goods off a locked order and issues its credit note. The caller stores the order's changes. */
export async function creditRefund(
  trx: Transaction,
  order: OrderRow,
  refund: RefundRow,
  money: number,
): Promise<Credit> {
  const items: RefundItems = JSON.parse(refund.items);
  const locked = await lockLines(trx, order.id);
  const lines = locked.map(({ line }) => line);
  const { credit, rows, cancels, completes } = await planRefund(trx, order, lines, items);
  const sent = new Map(lines.map((line) => [line.id, unitsOf(items, line) - unsentUnits(items, line)]));
  const restocks = Boolean(refund.restock) && !items.leavesSent;
  const ofReturns = await settleReturns(trx, order, { id: refund.id, restocks }, sent);
  for (const each of locked)
    if (unitsOf(items, each.line)) await refundUnits(trx, refund, items, each, ofReturns.get(each.line.id));
  const credited = sum(credit, gross);
  const creditNote =
    credited > 0 ? await issueCreditNote(trx, order, rows, credit, refund.reason) : undefined;
  const setOff = Math.min(Math.max(credited - money, 0), dueOf(order));
  if (setOff) await updateRefund(trx, refund, { set_off: setOff });

  const totals = {
    credited_total: order.credited_total + credited,
    credited_tax: order.credited_tax + sum(credit, ({ tax }) => tax),
    set_off_total: order.set_off_total + setOff,
  };
  return {
    changes: {
      ...totals,
      ...withBalance({ ...order, ...totals }, order.balance + money - credited),
      delivery_refunded: items.delivery ? 1 : order.delivery_refunded,
      fulfilment_status: completes ? await lastHandOver(trx, order) : order.fulfilment_status,
    },
    data: {
      amount: money,
      setOff,
      goods: rows.map(({ name, quantity }) => ({ name, quantity })),
      reason: refund.reason,
      creditNote,
      staysOpen: order.fulfilment_status === 'open' && !cancels && !completes,
    },
    cancels,
  };
}

/**
 * Everything that a refund does to a locked order, once the money is on its way. It cannot refuse. `money` is more than
 * the row's own amount when it comes out of several payments.
 */
export async function applyRefund(
  trx: Transaction,
  order: OrderRow,
  refund: RefundRow,
  money = refund.amount,
): Promise<void> {
  const { changes, data, cancels } = await creditRefund(trx, order, refund, money);
  const actorId = refund.actor_id;
  const type = money ? 'order.refunded' : 'order.goods_returned';
  const refunded = await changeOrder(trx, order, changes, { type, actorId, data });
  const event = { type: 'order.cancelled', actorId, data: { cause: 'refunded' } } as const;
  if (cancels) await changeOrder(trx, refunded, { fulfilment_status: 'cancelled' }, event);
}
