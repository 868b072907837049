import { randomUUID } from 'node:crypto';
import type { NewRefund } from '@motorcycle-parts/shared/refunds/refund-schemas';
import type { Database, Transaction } from '../database/tables.ts';
import { flag, fromNow, MINUTE } from '../database/values.ts';
import { type Attempt, requireSameRequest } from '../http/idempotency.ts';
import { conflict, Refusal } from '../http/refusal.ts';
import { linesOf, readOrder } from '../orders/find-orders.ts';
import { lockOrder, requireMove } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { cardsOf, intentWith } from '../payments/intents.ts';
import type { IntentRow } from '../payments/payment-tables.ts';
import { syncPaid } from '../payments/sync-intent.ts';
import type { Shop } from '../shop.ts';
import { applyRefund } from './apply-refund.ts';
import { applyCardRefund, LOST_AFTER } from './card-refunds.ts';
import { planRefund, refundItems } from './plan-refund.ts';
import type { RefundRow } from './refund-tables.ts';
import { insertRefund, refundsOf, requireNoRefundUnderWay } from './refunds.ts';

interface Request {
  orderId: number;
  refund: NewRefund;
  attempt: Attempt;
  actorId: number;
}

async function refundWithKey(
  db: Database,
  orderId: number,
  { idempotency_key: key }: Attempt,
): Promise<RefundRow | undefined> {
  return (await refundsOf(db, orderId)).find((row) => key && row.idempotency_key === key);
}

/** Stores the refund. One that needs no provider is done at once; one that does is left `requested`. */
async function storeRefund(
  trx: Transaction,
  { orderId, refund, attempt, actorId }: Request,
  card: IntentRow | undefined,
): Promise<RefundRow> {
  const order = await lockOrder(trx, orderId);
  const earlier = await refundWithKey(trx, orderId, attempt);
  if (earlier) return requireSameRequest(earlier, attempt);

  requireMove(order, 'refund');
  await requireNoRefundUnderWay(trx, orderId);
  const lines = await linesOf(trx, orderId);
  const items = refundItems(order, lines, refund);
  const { amount } = planRefund(order, lines, items);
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
    ...attempt,
  });
  // If the answer is lost, the periodic check finds out what became of it.
  if (viaCard)
    await trx
      .updateTable('card_intents')
      .set({ next_check_at: fromNow(MINUTE) })
      .where('id', '=', card.id)
      .execute();
  else await applyRefund(trx, order, row);
  return row;
}

async function sendRefund(shop: Shop, card: IntentRow, row: RefundRow): Promise<void> {
  const refund = await cardsOf(shop)
    .refund(card.provider_id, String(row.provider_key), row.amount, card.currency)
    .catch(async (error: unknown) => {
      if (error instanceof Refusal && error.status < 500) {
        await shop.db
          .deleteFrom('refunds')
          .where('id', '=', row.id)
          .where('status', '=', 'requested')
          .execute();
        throw error;
      }
      throw new Refusal(
        503,
        'refund_unconfirmed',
        'Stripe did not answer. The shop keeps asking, and the order will show what became of the refund.',
      );
    });
  await shop.db
    .transaction()
    .execute(async (trx) => applyCardRefund(trx, await lockOrder(trx, row.order_id), refund));
}

/** Asks the provider first, which counts refunds made elsewhere and stores nothing while it is down. */
async function requireNoNews(
  shop: Shop,
  card: IntentRow,
  seen: OrderRow,
  { attempt }: Request,
): Promise<void> {
  const disputes = await syncPaid(shop, card);
  const earlier = await refundWithKey(shop.db, seen.id, attempt);
  if (earlier && earlier.status !== 'requested') return;
  if (disputes.some((dispute) => dispute.blocksRefunds))
    throw conflict('disputed', 'This payment is disputed, so Stripe cannot refund it.');
  if ((await readOrder(shop.db, seen.id)).refunded_total === seen.refunded_total) return;
  throw conflict(
    'order_changed',
    'Stripe has a refund that this order did not show yet. Look at the order before you refund more.',
  );
}

/** A refund is sent again only soon after it was stored, and only if no other has been made since. */
async function mayBeSent(db: Database, row: RefundRow): Promise<boolean> {
  const isLatest = (await refundsOf(db, row.order_id)).at(-1)?.id === row.id;
  return isLatest && row.created_at > fromNow(-LOST_AFTER / 2);
}

export async function refundOrder(shop: Shop, request: Request): Promise<void> {
  const { db } = shop;
  const { orderId, refund } = request;
  const order = await readOrder(db, orderId);
  requireMove(order, 'refund');
  const card = refund.offline || refund.amount === 0 ? undefined : await intentWith(db, orderId, 'paid');
  if (card) await requireNoNews(shop, card, order, request);

  const row = await db.transaction().execute((trx) => storeRefund(trx, request, card));
  if (row.status === 'requested') {
    if (card && (await mayBeSent(db, row))) await sendRefund(shop, card, row);
    else await requireNoRefundUnderWay(db, orderId);
  }
  if ((await refundsOf(db, orderId)).some(({ id, status }) => id === row.id && status === 'failed')) {
    throw conflict('refund_failed', 'That refund failed. Look at the order, then make a new one.');
  }
}
