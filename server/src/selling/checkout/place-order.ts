import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { NewOrder } from '@motorcycle-parts/shared/selling/orders/new-order-schemas';
import { AWAITING_PAYMENT } from '@motorcycle-parts/shared/selling/orders/order-moves';
import { sellableOf } from '../../catalogue/parts/part-view.ts';
import { requireNotBlocked } from '../../people/users/blocking.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import { lockUser } from '../../people/users/users.ts';
import { together } from '../../platform/database/pipeline.ts';
import { prepared } from '../../platform/database/prepared.ts';
import { withSharedCommit } from '../../platform/database/shared-commit.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { type Attempt, makeOnce } from '../../platform/http/idempotency.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { inState, liveOrders } from '../orders/find-orders.ts';
import { createOrder } from './create-order.ts';
import { wantedLines } from './wanted-lines.ts';

/** `account` is the user's row as it is under her lock. */
type Place = (trx: Transaction, account: UserRow) => Promise<number>;

/** Places an order under the user's lock, so that simultaneous orders cannot pass the limit on unpaid ones. */
function placeOnce({ db }: Shop, user: UserRow, attempt: Attempt, place: Place): Promise<number> {
  return withSharedCommit(db, async (trx) => {
    const locking = lockUser(trx, user.id).then((account) => {
      requireNotBlocked(account);
      return account;
    });
    const [, id] = await together([
      locking,
      makeOnce(trx, 'order', user.id, attempt, async () => place(trx, await locking)),
    ]);
    return id;
  });
}

/** Unpaid orders hold stock, so one account must not be able to hold it all. */
async function requireRoomForOrder(trx: Transaction, userId: number): Promise<void> {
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

const selectUnpaidWaits = prepared((db, { userId }: { userId: number }) =>
  db
    .selectFrom('stock_waits')
    .innerJoin('orders', 'orders.id', 'order_id')
    .innerJoin('parts', 'parts.id', 'part_id')
    .select(['quantity', 'minqty'])
    .where('user_id', '=', userId)
    .where(inState(AWAITING_PAYMENT)),
);

/**
 * An unpaid order has its place in the queue, so a vast one would take all that comes in for days. A part's minimum
 * quantity does not count, or some parts could not be ordered at all.
 */
async function requireFewWaiting(trx: Transaction, userId: number): Promise<void> {
  const waits = await selectUnpaidWaits(trx, { userId });
  if (sum(waits, ({ quantity, minqty }) => Math.max(quantity - minqty, 0)) <= LIMITS.unpaidWaitingUnits)
    return;
  throw conflict(
    'too_many_waiting',
    `Your unpaid orders may hold at most ${LIMITS.unpaidWaitingUnits} units that are not in stock. Order fewer, pay for an earlier order, or contact us.`,
  );
}

/** Places a customer's own order, within the limits on what an account may leave unpaid. */
export function placeOwnOrder(shop: Shop, user: UserRow, attempt: Attempt, place: Place): Promise<number> {
  return placeOnce(shop, user, attempt, async (trx, account) => {
    if (!shop.config.rateLimit) return place(trx, account);
    await requireRoomForOrder(trx, user.id);
    const id = await place(trx, account);
    await requireFewWaiting(trx, user.id);
    return id;
  });
}

export function placeOrder(shop: Shop, user: UserRow, request: NewOrder, attempt: Attempt): Promise<number> {
  return placeOwnOrder(shop, user, attempt, async (trx, account) => {
    const customer = { id: user.id, name: user.name, email: user.email, phone: request.phone };
    return createOrder(trx, {
      ...request,
      placedBy: user.id,
      customer,
      account,
      lines: await wantedLines(trx, request),
      payment: 'in_advance',
      rangeOf: sellableOf,
    });
  });
}
