import { now } from '../database/values.ts';
import { conflict, Refusal } from '../http/refusal.ts';
import { moveWithoutCard } from '../payments/move-without-card.ts';
import type { Shop } from '../shop.ts';
import { cancelLocked } from './cancel-order.ts';
import { mailReminder } from './order-mail.ts';

function expireOrder(shop: Shop, id: number): Promise<void> {
  return moveWithoutCard(shop, id, 'cancel', {
    check(_db, order) {
      if (!order.expires_at || order.expires_at > now())
        throw conflict('not_due', 'The order was given more time.');
    },
    work: (trx, order) => cancelLocked(trx, order, 'expired', null),
  });
}

export async function expireOrders(shop: Shop, stopping?: AbortSignal): Promise<void> {
  const due = await shop.db.selectFrom('orders').select('id').where('expires_at', '<=', now()).execute();
  for (const { id } of due) {
    if (stopping?.aborted) return;
    await expireOrder(shop, id).catch((err: unknown) => {
      // A conflict means that the order was paid, held or cancelled since it was listed.
      if (!(err instanceof Refusal && err.status === 409))
        shop.log.warn({ err, id }, 'An order could not expire yet');
    });
  }
}

export async function remindOfExpiry({ db }: Shop): Promise<void> {
  const due = await db.selectFrom('orders').select('id').where('remind_at', '<=', now()).execute();
  for (const { id } of due) {
    await db.transaction().execute(async (trx) => {
      const order = await trx
        .updateTable('orders')
        .set({ remind_at: null })
        .where('id', '=', id)
        .where('remind_at', '<=', now())
        .returningAll()
        .executeTakeFirst();
      if (order?.expires_at && order.expires_at > now()) await mailReminder(trx, order);
    });
  }
}
