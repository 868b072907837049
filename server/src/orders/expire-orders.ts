import { now } from '../database/values.ts';
import type { Shop } from '../shop.ts';
import { cancelLocked } from './cancel-order.ts';
import { lockOrder } from './order-state.ts';

function expireOrder({ db }: Shop, id: number): Promise<void> {
  return db.transaction().execute(async (trx) => {
    // It may have been paid, held or cancelled since it was listed. Each of those clears the date.
    const order = await lockOrder(trx, id);
    if (order.expires_at && order.expires_at <= now()) await cancelLocked(trx, order, 'expired', null);
  });
}

export async function expireOrders(shop: Shop): Promise<void> {
  const due = await shop.db.selectFrom('orders').select('id').where('expires_at', '<=', now()).execute();
  for (const { id } of due) {
    await expireOrder(shop, id).catch((err: unknown) =>
      shop.log.warn({ err, id }, 'An order could not expire yet'),
    );
  }
}
