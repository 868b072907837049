import type { NewRefund } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { flag } from '../../platform/database/values.ts';
import { freeKeys } from '../../platform/http/idempotency.ts';
import { linesOf } from '../orders/find-orders.ts';
import { lockOrder } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { applyRefund } from './apply-refund.ts';
import { splitOverPayments, storePayouts } from './pay-back.ts';
import { planRefund, refundItems } from './plan-refund.ts';
import type { RefundRow } from './refund-tables.ts';
import { requireNoRefundUnderWay } from './refunds.ts';

interface StoredRefund {
  row: RefundRow;
  /** Of all payments together. */
  money: number;
}

/**
 * Stores a refund of a locked order, and changes nothing else. With `mayWait`, one that goes to a single card payment is
 * left `requested`, so that the order stays as it is if the provider refuses.
 */
export async function storeRefund(
  trx: Transaction,
  order: OrderRow,
  refund: NewRefund,
  actorId: number,
  mayWait = false,
): Promise<StoredRefund> {
  await requireNoRefundUnderWay(trx, order.id);
  const lines = await linesOf(trx, order.id);
  const items = refundItems(order, lines, refund);
  const { amount, setOff } = await planRefund(trx, order, lines, items);
  const payouts = await splitOverPayments(trx, order.id, amount, refund.offline);
  const details = {
    order_id: order.id,
    items,
    tender: refund.tender,
    toAccount: Boolean(order.on_account),
    restock: flag(refund.restock ?? order.fulfilment_status === 'open'),
    reason: refund.reason ?? '',
    actor_id: actorId,
  };
  // What is due must not stay payable while the provider is asked.
  const waits = mayWait && payouts.length === 1 && !setOff;
  return { row: await storePayouts(trx, payouts, details, waits ? 'requested' : 'pending'), money: amount };
}

/** Makes a refund inside `settleOrder`, and gives its id. */
export async function refundLocked(
  trx: Transaction,
  order: OrderRow,
  refund: NewRefund,
  actorId: number,
  mayWait = false,
): Promise<number> {
  const { row, money } = await storeRefund(trx, order, refund, actorId, mayWait);
  if (row.status !== 'requested') await applyRefund(trx, order, row, money);
  return row.id;
}

/** Deletes a refund that the provider refused, and frees its Idempotency-Key so that the request can be sent again. */
export function dropRefund(db: Database, { id, order_id }: RefundRow): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockOrder(trx, order_id);
    const { numDeletedRows } = await trx
      .deleteFrom('refunds')
      .where('id', '=', id)
      .where('status', '=', 'requested')
      .executeTakeFirstOrThrow();
    if (numDeletedRows) await freeKeys(trx, ['refund'], id);
  });
}
