import type { Database } from '../../platform/database/tables.ts';
import { fromNow } from '../../platform/database/values.ts';
import { madeEarlier } from '../../platform/http/idempotency.ts';
import { conflict, Refusal } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { readOrder } from '../orders/find-orders.ts';
import { lockOrder, requireMove } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { cardsOf, intentWith } from '../payments/intents.ts';
import type { IntentRow } from '../payments/payment-tables.ts';
import { applyCardRefund, LOST_AFTER } from './card-refunds.ts';
import type { RefundRow } from './refund-tables.ts';
import { refundsOf, requireNoRefundUnderWay } from './refunds.ts';
import { dropRefund, type RefundRequest, refundWithId, storeRefundOnce } from './store-refund.ts';
import { syncPaidIntent } from './sync-paid-intent.ts';

async function sendRefund(shop: Shop, card: IntentRow, row: RefundRow): Promise<void> {
  const refund = await cardsOf(shop)
    .refund(card.provider_id, String(row.provider_key), row.amount, card.currency)
    .catch(async (error: unknown) => {
      if (error instanceof Refusal && error.status < 500) {
        await dropRefund(shop.db, row);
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

/**
 * Asks the provider about the payment before a refund is stored, and refuses if it knows something that the owner has
 * not seen. While the provider is down this fails too, so nothing is stored. A repeat of a finished refund passes.
 */
async function requireNoDisputeOrUnseenRefund(
  shop: Shop,
  card: IntentRow,
  seen: OrderRow,
  { attempt }: RefundRequest,
): Promise<void> {
  const disputes = await syncPaidIntent(shop, card);
  const earlier = await refundWithId(
    shop.db,
    seen.id,
    await madeEarlier(shop.db, 'refund', seen.id, attempt),
  );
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

export async function refundOrder(shop: Shop, request: RefundRequest): Promise<void> {
  const { db } = shop;
  const { orderId, refund } = request;
  const order = await readOrder(db, orderId);
  requireMove(order, 'refund');
  const card = refund.offline || refund.amount === 0 ? undefined : await intentWith(db, orderId, 'paid');
  if (card) await requireNoDisputeOrUnseenRefund(shop, card, order, request);

  const row = await storeRefundOnce(db, request, card);
  if (row.status === 'requested') {
    if (card && (await mayBeSent(db, row))) await sendRefund(shop, card, row);
    else await requireNoRefundUnderWay(db, orderId);
  }
  if ((await refundWithId(db, orderId, row.id))?.status === 'failed') {
    throw conflict('refund_failed', 'That refund failed. Look at the order, then make a new one.');
  }
}
