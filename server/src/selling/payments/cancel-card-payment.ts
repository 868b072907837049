import type { OrderMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { lockOrder, requireMove } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { applyIntent } from './apply-intent.ts';
import { intentWith } from './intents.ts';

interface Steps<Result> {
  /** Throws a refusal. Runs under the order's lock: before any card payment is touched, and again after. */
  check?(db: Database, order: OrderRow): unknown;
  work(trx: Transaction, order: OrderRow): Promise<Result>;
}

/** Has the provider cancel the order's open card payment. If the card was charged meanwhile, the order becomes paid. */
async function cancelCardPayment(shop: Shop, orderId: number): Promise<void> {
  const open = await intentWith(shop.db, orderId, 'open');
  if (open) await applyIntent(shop.db, open, await shop.cards?.cancelIntent(open.provider_id));
}

export async function cancelAllCardPayments(shop: Shop): Promise<void> {
  const open = await shop.db
    .selectFrom('card_intents')
    .select('order_id')
    .where('status', '=', 'open')
    .execute();
  for (const { order_id } of open) await cancelCardPayment(shop, order_id);
}

/**
 * For moves that free an order's stock or change what is due. A browser may still hold a card payment for the order, so
 * that is cancelled at the provider first. The move is refused if the card was charged, or a new payment has begun.
 */
export async function cancelCardPaymentAndMove<Result>(
  shop: Shop,
  id: number,
  move: OrderMove,
  { check, work }: Steps<Result>,
): Promise<Result> {
  const moveUnlessCardIsOpen = (): Promise<{ result: Result } | undefined> =>
    shop.db.transaction().execute(async (trx) => {
      // The card payment is read after the lock. Only an order on account takes longer to lock, and it has none.
      const [order, open] = await Promise.all([lockOrder(trx, id), intentWith(trx, id, 'open')]);
      requireMove(order, move);
      await check?.(trx, order);
      return open ? undefined : { result: await work(trx, order) };
    });

  const moved = await moveUnlessCardIsOpen();
  if (moved) return moved.result;
  await cancelCardPayment(shop, id);
  const movedAfter = await moveUnlessCardIsOpen();
  if (movedAfter) return movedAfter.result;
  throw conflict(
    'payment_under_way',
    'A card payment for this order is under way. Please try again in a moment.',
  );
}
