import type { FastifyRequest } from 'fastify';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import { countAttempt, networkOf } from '../../platform/http/rate-limit.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import type { CardProvider } from './card-provider.ts';
import type { IntentRow, IntentStatus } from './payment-tables.ts';

export const UNFINISHED: IntentStatus[] = ['open', 'abandoned'];

export function cardsOf(shop: Shop): CardProvider {
  if (!shop.cards) throw conflict('cards_off', 'This shop is not set up for card payments.');
  return shop.cards;
}

const selectIntent = prepared((db, { orderId, status }: { orderId: number; status: IntentStatus }) =>
  db.selectFrom('card_intents').selectAll().where('order_id', '=', orderId).where('status', '=', status),
);

export async function intentWith(
  db: Database,
  orderId: number,
  status: IntentStatus,
): Promise<IntentRow | undefined> {
  return (await selectIntent(db, { orderId, status }))[0];
}

/** The card payments that paid the order, the latest first. */
export function paidIntents(db: Database, orderId: number): Promise<IntentRow[]> {
  return db
    .selectFrom('card_intents')
    .selectAll()
    .where('order_id', '=', orderId)
    .where('status', '=', 'paid')
    .orderBy('id', 'desc')
    .execute();
}

/** Moves an unfinished intent on. False if something else got there first. */
export async function finishIntent(db: Database, row: IntentRow, status: IntentStatus): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('card_intents')
    .set({ status, ...(status === 'cancelled' && { next_check_at: null }) })
    .where('id', '=', row.id)
    .where('status', 'in', UNFINISHED)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/**
 * Limits how often one caller makes the shop call the provider, whose own limit the whole shop shares. A guest is
 * counted by her network, because she can have many tokens.
 */
export function countCardCall(shop: Shop, request: FastifyRequest): Promise<void> {
  const of = String(request.principal.user?.id ?? networkOf(request));
  return countAttempt(shop, { name: 'card', of, attempts: 120, minutes: 10 });
}
