import { createHash } from 'node:crypto';
import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import { formatMoney, toMajor, toMinor } from '@motorcycle-parts/shared/money/money';
import type { NewOrder } from '@motorcycle-parts/shared/orders/order-schemas';
import type { Transaction } from '../database/tables.ts';
import { searchText } from '../database/text.ts';
import { now } from '../database/values.ts';
import { conflict, invalid } from '../http/refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { lockParts, reserveStock } from '../stock/stock.ts';
import type { UserRow } from '../users/user-tables.ts';
import { lockUser } from '../users/users.ts';
import { newExpiry, recordEvent } from './order-state.ts';
import { requireSellable, wantedQuantities } from './wanted-lines.ts';

async function earlierOrder(
  trx: Transaction,
  userId: number,
  key: string,
  hash: string,
): Promise<number | undefined> {
  const order = await trx
    .selectFrom('orders')
    .select(['id', 'request_hash'])
    .where('user_id', '=', userId)
    .where('idempotency_key', '=', key)
    .executeTakeFirst();
  if (order && order.request_hash !== hash) {
    throw conflict('key_reused', 'That Idempotency-Key was already used for a different order.');
  }
  return order?.id;
}

/** Unpaid orders hold stock, so one account must not be able to hold it all. */
async function requireRoomForOrder(trx: Transaction, userId: number): Promise<void> {
  const { count } = await trx
    .selectFrom('orders')
    .select((row) => row.fn.countAll<number>().as('count'))
    .where('user_id', '=', userId)
    .where('payment_status', '=', 'unpaid')
    .where('fulfilment_status', '=', 'open')
    .executeTakeFirstOrThrow();
  if (count >= LIMITS.openUnpaidOrders) {
    throw conflict(
      'too_many_unpaid',
      `You have ${count} unpaid orders. Pay or cancel one before placing another.`,
    );
  }
}

function requireAgreedTotal(total: number, agreed: number | undefined, currency: string): void {
  if (total > toMinor(LIMITS.total, currency)) {
    throw invalid(`An order must total at most ${formatMoney(LIMITS.total, currency)}.`);
  }
  if (agreed !== undefined && toMinor(agreed, currency) !== total) {
    const price = formatMoney(toMajor(total, currency), currency);
    throw conflict('price_changed', `The price has changed: the total is now ${price}.`);
  }
}

/** Makes the whole order and reserves its stock, or does nothing. Gives the order's id. */
export function placeOrder(
  shop: Shop,
  user: UserRow,
  request: NewOrder,
  key: string | undefined,
): Promise<number> {
  const hash = createHash('sha256').update(JSON.stringify(request)).digest('base64url');
  return shop.db.transaction().execute(async (trx) => {
    await lockUser(trx, user.id);
    const earlier = key && (await earlierOrder(trx, user.id, key, hash));
    if (earlier) return earlier;
    if (shop.config.rateLimit) await requireRoomForOrder(trx, user.id);

    const wanted = await wantedQuantities(trx, request);
    const parts = await lockParts(trx, [...wanted.keys()]);
    // Read after the lock, so that the prices and their currency belong together.
    const settings = await readSettings(trx);
    const lines = [...wanted].map(([id, quantity]) => ({
      part: requireSellable(parts.get(id), quantity, settings),
      quantity,
    }));
    const total = lines.reduce((sum, { part, quantity }) => sum + part.price * quantity, 0);
    requireAgreedTotal(total, request.totalPrice, settings.currency);

    const { phone } = request;
    const { id } = await trx
      .insertInto('orders')
      .values({
        user_id: user.id,
        cust_name: user.name,
        email: user.email,
        phone,
        currency: settings.currency,
        goods_total: total,
        grand_total: total,
        payment_status: 'unpaid',
        fulfilment_status: 'open',
        expires_at: newExpiry(settings),
        idempotency_key: key ?? null,
        request_hash: key ? hash : null,
        search_text: searchText(
          user.name,
          user.email,
          phone,
          phone.replace(/\D/g, ''),
          ...lines.map(({ part }) => part.name),
        ),
        created_at: now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    for (const { part, quantity } of lines) {
      const { name, sku, img, price } = part;
      await trx
        .insertInto('order_lines')
        .values({ order_id: id, part_id: part.id, name, sku, img, price, quantity })
        .execute();
      await reserveStock(trx, part, quantity, { reason: 'ordered', orderId: id, actorId: user.id });
    }
    await recordEvent(trx, id, { type: 'placed', actorId: user.id });
    return id;
  });
}
