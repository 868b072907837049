import { lockParts, withCatalogue } from '../../catalogue/parts/locks.ts';
import { undoOrders } from '../../catalogue/stock/stock.ts';
import { logChange } from '../../people/changes/log-change.ts';
import { countOf } from '../../platform/database/count.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { freeKeys } from '../../platform/http/idempotency.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { forgetOrderEvents } from '../../selling/orders/order-history.ts';
import { lockOrders } from '../../selling/orders/order-locks.ts';
import { cancelAllCardPayments } from '../../selling/payments/cancel-card-payment.ts';
import { removeOrderedQuotes } from '../../selling/quotes/practice-quotes.ts';
import { forgetOrderDeliveries } from '../webhooks/forget-deliveries.ts';
import { hasRealCardMoney, isCurrencyLocked } from './change-currency.ts';

/** Children before the orders that they point at. Emptying the counters starts invoices again at 1. */
const ORDER_TABLES = [
  'receipt_shares',
  'fitment_flags',
  'return_lines',
  'returns',
  'account_items',
  'statement_mails',
  'invoices',
  'invoice_counters',
  'refunds',
  'order_notes',
  'withdrawals',
  'payment_problems',
  'card_intents',
  'payments',
  'planned_parcels',
  'rounds',
  'shipment_lines',
  'shipments',
  'delivery_charges',
  'order_lines',
  'orders',
] as const;

/** The owner confirms the orders that she saw, so that a customer's that has come in since is never removed. */
async function requireOnlyPractice(db: Database, confirmed: number): Promise<void> {
  const orders = await countOf(db.selectFrom('orders'));
  if (orders !== confirmed)
    throw conflict('orders_changed', `There are now ${orders} orders, not ${confirmed}. Look at them first.`);
  if (await hasRealCardMoney(db)) {
    throw conflict('real_money', 'Real card payments have been taken, so the orders must be kept.');
  }
}

/** The part that needs the card provider, and so comes before the transaction. */
export async function prepareRemoval(shop: Shop, confirmed: number): Promise<void> {
  await requireOnlyPractice(shop.db, confirmed);
  await cancelAllCardPayments(shop);
}

export async function removePracticeOrders(
  trx: Transaction,
  confirmed: number,
  actorId: number,
): Promise<void> {
  await lockOrders(trx, 'all');
  // With every part locked, no new order can slip in between the count and the removal.
  const parts = await lockParts(trx, 'all');
  await requireOnlyPractice(trx, confirmed);
  if (await countOf(trx.selectFrom('card_intents').where('status', '=', 'open'))) {
    throw conflict('payment_under_way', 'A card payment is under way. Please try again in a moment.');
  }
  await undoOrders(trx, parts, { reason: 'practice', actorId });
  await removeOrderedQuotes(trx);
  // A deposit on an account that has ordered nothing is no part of any practice order.
  const practised = trx.selectFrom('orders').select('user_id').where('on_account', '=', 1);
  await trx.deleteFrom('account_payments').where('user_id', 'in', practised).execute();
  for (const table of ORDER_TABLES) await trx.deleteFrom(table).execute();
  await forgetOrderEvents(trx);
  await forgetOrderDeliveries(trx);
  await freeKeys(trx, [
    'order',
    'payment',
    'account-payment',
    'statement-mail',
    'shipment',
    'refund',
    'edit',
    'note',
    'return',
  ]);
}

async function requireNotTrading(db: Database): Promise<void> {
  if (await isCurrencyLocked(db))
    throw conflict('already_trading', 'The shop has started trading, so its orders must be kept.');
}

/** Makes way for another currency, in a shop that has only been paid for samples. */
export async function endPractice(shop: Shop, confirmed: number, actorId: number): Promise<void> {
  await requireNotTrading(shop.db);
  await prepareRemoval(shop, confirmed);
  await withCatalogue(shop.db, async (trx) => {
    await lockOrders(trx, 'all');
    await requireNotTrading(trx);
    await removePracticeOrders(trx, confirmed, actorId);
    await trx.deleteFrom('account_payments').execute();
    const summary = `Practice orders removed: ${confirmed}`;
    await logChange(trx, actorId, { kind: 'settings', subject: 'Trading', summary });
  });
}
