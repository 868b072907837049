import type { OrderMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { readOrder } from '../orders/find-orders.ts';
import { moveOrder, requireMove } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { applyIntent } from './apply-intent.ts';
import { intentWith } from './intents.ts';

interface Steps {
  /** Throws a refusal. Runs before the card payment is touched, and again under the lock. */
  check?(db: Database, order: OrderRow): unknown;
  work(trx: Transaction, order: OrderRow): Promise<void>;
}

/** Has the provider cancel the order's card payment. If that turns out to be paid, so is the order. */
export async function closeCardPayment(shop: Shop, orderId: number): Promise<void> {
  const open = await intentWith(shop.db, orderId, 'open');
  if (open) await applyIntent(shop.db, open, await shop.cards?.cancelIntent(open.provider_id));
}

export async function closeAllCardPayments(shop: Shop): Promise<void> {
  const open = await shop.db
    .selectFrom('card_intents')
    .select('order_id')
    .where('status', '=', 'open')
    .execute();
  for (const { order_id } of open) await closeCardPayment(shop, order_id);
}

/** A move that must not leave a card payment payable: the provider is asked first. */
export async function moveWithoutCard(
  shop: Shop,
  id: number,
  move: OrderMove,
  { check, work }: Steps,
): Promise<void> {
  const before = await readOrder(shop.db, id);
  requireMove(before, move);
  await check?.(shop.db, before);
  await closeCardPayment(shop, id);

  await moveOrder(shop.db, id, move, async (trx, order) => {
    if (await intentWith(trx, id, 'open')) {
      throw conflict(
        'payment_under_way',
        'A card payment for this order is under way. Please try again in a moment.',
      );
    }
    await check?.(trx, order);
    await work(trx, order);
  });
}
