import { countOf } from '../database/count.ts';
import type { Database, Transaction } from '../database/tables.ts';
import { conflict } from '../http/refusal.ts';
import { closeCardPayment } from '../payments/move-without-card.ts';
import { removeSamples } from '../samples/samples.ts';
import type { Shop } from '../shop.ts';
import { lockParts, undoOrders } from '../stock/stock.ts';
import { lockCatalogue } from './catalogue-lock.ts';
import { hasMilestone, reachMilestone } from './milestones.ts';

/** Children before the orders that they point at. Emptying the counters starts invoices again at 1. */
const ORDER_TABLES = [
  'invoices',
  'invoice_counters',
  'refunds',
  'payment_problems',
  'card_intents',
  'payments',
  'order_events',
  'order_lines',
  'orders',
] as const;

const alreadyTrading = (): Error => conflict('already_trading', 'The shop has already started trading.');

/** The owner confirms the orders that she saw, so that a customer's that has come in since is never removed. */
async function requireOnlyPractice(db: Database, confirmed: number): Promise<void> {
  const orders = await countOf(db.selectFrom('orders'));
  if (orders !== confirmed)
    throw conflict('orders_changed', `There are now ${orders} orders, not ${confirmed}. Look at them first.`);
  if (
    await countOf(
      db
        .selectFrom('card_intents')
        .where('live', '=', 1)
        .where('status', 'in', ['paid', 'stray', 'mismatch']),
    )
  ) {
    throw conflict('real_money', 'Real card payments have been taken, so the orders must be kept.');
  }
}

async function removePracticeOrders(trx: Transaction, confirmed: number, actorId: number): Promise<void> {
  await trx.selectFrom('orders').select('id').orderBy('id').forNoKeyUpdate().execute();
  // With every part locked, no new order can slip in between the count and the removal.
  const parts = await lockParts(trx, 'all');
  await requireOnlyPractice(trx, confirmed);
  if (await countOf(trx.selectFrom('card_intents').where('status', '=', 'open'))) {
    throw conflict('payment_under_way', 'A card payment is under way. Please try again in a moment.');
  }
  await undoOrders(trx, parts, { reason: 'practice', actorId });
  for (const table of ORDER_TABLES) await trx.deleteFrom(table).execute();
}

/** Happens once: removes the samples and, if their number is confirmed, every order so far. Locks the currency. */
export async function startTrading(
  shop: Shop,
  practiceOrders: number | undefined,
  actorId: number,
): Promise<void> {
  const { db } = shop;
  if (await hasMilestone(db, 'trading')) throw alreadyTrading();
  if (practiceOrders !== undefined) {
    await requireOnlyPractice(db, practiceOrders);
    const open = await db
      .selectFrom('card_intents')
      .select('order_id')
      .where('status', '=', 'open')
      .execute();
    for (const { order_id } of open) await closeCardPayment(shop, order_id);
  }
  await db.transaction().execute(async (trx) => {
    await lockCatalogue(trx);
    if (!(await reachMilestone(trx, 'trading'))) throw alreadyTrading();
    if (practiceOrders !== undefined) await removePracticeOrders(trx, practiceOrders, actorId);
    await removeSamples(trx);
  });
}
