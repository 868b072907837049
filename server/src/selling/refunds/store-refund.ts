import { randomUUID } from 'node:crypto';
import type { NewRefund } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { flag, fromNow, MINUTE } from '../../platform/database/values.ts';
import { type Attempt, freeKeys, makeOnce } from '../../platform/http/idempotency.ts';
import { linesOf } from '../orders/find-orders.ts';
import { lockOrder, requireMove } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import type { IntentRow } from '../payments/payment-tables.ts';
import { applyRefund } from './apply-refund.ts';
import { planRefund, refundItems } from './plan-refund.ts';
import type { RefundRow } from './refund-tables.ts';
import { insertRefund, refundsOf, requireNoRefundUnderWay } from './refunds.ts';

export interface RefundRequest {
  orderId: number;
  refund: NewRefund;
  attempt: Attempt;
  actorId: number;
}

export async function refundWithId(
  db: Database,
  orderId: number,
  id: number | undefined,
): Promise<RefundRow | undefined> {
  return (await refundsOf(db, orderId)).find((row) => row.id === id);
}

/** Stores the refund. One that needs no provider is done at once; one that does is left `requested`. */
async function storeRefund(
  trx: Transaction,
  order: OrderRow,
  { orderId, refund, actorId }: RefundRequest,
  card: IntentRow | undefined,
): Promise<number> {
  requireMove(order, 'refund');
  await requireNoRefundUnderWay(trx, orderId);
  const lines = await linesOf(trx, orderId);
  const items = refundItems(order, lines, refund);
  const { amount } = await planRefund(trx, order, lines, items);
  const viaCard = card && amount > 0;
  const row = await insertRefund(trx, {
    order_id: orderId,
    method: viaCard ? 'card' : 'offline',
    status: viaCard ? 'requested' : 'succeeded',
    amount,
    items: JSON.stringify(items),
    restock: flag(refund.restock ?? order.fulfilment_status === 'open'),
    reason: refund.reason ?? '',
    provider_key: viaCard ? randomUUID() : null,
    actor_id: actorId,
  });
  // If the answer is lost, the periodic check finds out what became of it.
  if (viaCard)
    await trx
      .updateTable('card_intents')
      .set({ next_check_at: fromNow(MINUTE) })
      .where('id', '=', card.id)
      .execute();
  else await applyRefund(trx, order, row);
  return row.id;
}

export function storeRefundOnce(
  db: Database,
  request: RefundRequest,
  card: IntentRow | undefined,
): Promise<RefundRow> {
  const { orderId, attempt } = request;
  return db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, orderId);
    const id = await makeOnce(trx, 'refund', orderId, attempt, () => storeRefund(trx, order, request, card));
    return (await refundWithId(trx, orderId, id)) as RefundRow;
  });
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
