import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { AWAITING_PAYMENT } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { NewOrder } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { sellableOf } from '../../catalogue/parts/part-view.ts';
import { requireNotBlocked } from '../../people/users/blocking.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import { lockUser } from '../../people/users/users.ts';
import { withSharedCommit } from '../../platform/database/shared-commit.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { type Attempt, makeOnce } from '../../platform/http/idempotency.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { inState, liveOrders } from '../orders/find-orders.ts';
import { createOrder } from './create-order.ts';
import { wantedLines } from './wanted-lines.ts';

/** Places an order under the user's lock, so that simultaneous orders cannot pass the limit on unpaid ones. */
export function placeOnce(
  { db }: Shop,
  user: UserRow,
  attempt: Attempt,
  place: (trx: Transaction) => Promise<number>,
): Promise<number> {
  return withSharedCommit(db, async (trx) => {
    requireNotBlocked(await lockUser(trx, user.id));
    return makeOnce(trx, 'order', user.id, attempt, () => place(trx));
  });
}

/** Unpaid orders hold stock, so one account must not be able to hold it all. */
export async function requireRoomForOrder(trx: Transaction, userId: number): Promise<void> {
  const unpaid = await liveOrders(trx)
    .where('user_id', '=', userId)
    .where(inState(AWAITING_PAYMENT))
    .limit(LIMITS.openUnpaidOrders)
    .execute();
  if (unpaid.length === LIMITS.openUnpaidOrders) {
    throw conflict(
      'too_many_unpaid',
      `You have ${unpaid.length} unpaid orders. Pay or cancel one before placing another.`,
    );
  }
}

export function placeOrder(shop: Shop, user: UserRow, request: NewOrder, attempt: Attempt): Promise<number> {
  return placeOnce(shop, user, attempt, async (trx) => {
    if (shop.config.rateLimit) await requireRoomForOrder(trx, user.id);
    const customer = { id: user.id, name: user.name, email: user.email, phone: request.phone };
    return createOrder(trx, {
      ...request,
      placedBy: user.id,
      customer,
      lines: await wantedLines(trx, request),
      payment: 'in_advance',
      rangeOf: sellableOf,
    });
  });
}
