import type { UserRow } from '../../people/users/user-tables.ts';
import type { Database } from '../../platform/database/tables.ts';
import { countAttempt } from '../../platform/http/rate-limit.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import type { CardProvider } from './card-provider.ts';
import type { IntentRow, IntentStatus } from './payment-tables.ts';

export const UNFINISHED: IntentStatus[] = ['open', 'abandoned'];

export function cardsOf(shop: Shop): CardProvider {
  if (!shop.cards) throw conflict('cards_off', 'This shop is not set up for card payments.');
  return shop.cards;
}

export function intentWith(
  db: Database,
  orderId: number,
  status: IntentStatus,
): Promise<IntentRow | undefined> {
  return db
    .selectFrom('card_intents')
    .selectAll()
    .where('order_id', '=', orderId)
    .where('status', '=', status)
    .executeTakeFirst();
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

/** Limits how often one user makes the shop call the provider, whose own limit the whole shop shares. */
export function countCardCall(shop: Shop, user: UserRow): Promise<void> {
  return countAttempt(shop, { name: 'card', of: String(user.id), attempts: 120, minutes: 10 });
}
