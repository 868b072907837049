import { AWAITING_PAYMENT } from '@motorcycle-parts/shared/selling/orders/order-moves';
import { takingTurns } from '../../platform/database/taking-turns.ts';
import { MINUTE, now } from '../../platform/database/values.ts';
import { conflict, Refusal } from '../../platform/http/refusal.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import { shopCurrency } from '../../platform/money/currency.ts';
import type { Shop } from '../../platform/shop.ts';
import { inState } from '../orders/find-orders.ts';
import { mailReminder } from '../orders/order-mail.ts';
import { cancelCardPaymentAndMove } from '../payments/cancel-card-payment.ts';
import { mayBeCharged } from '../payments/submitted-cards.ts';
import { cancelLocked } from './cancel-order.ts';

function expireOrder(shop: Shop, id: number): Promise<void> {
  return cancelCardPaymentAndMove(shop, id, 'cancel', {
    check(_db, order) {
      if (!order.expires_at || order.expires_at > now())
        throw conflict('not_due', 'The order was given more time.');
    },
    work: (trx, order) => cancelLocked(trx, order, { type: 'order.expired', actorId: null, data: {} }),
  });
}

function cancelForCurrency(shop: Shop, id: number): Promise<void> {
  return cancelCardPaymentAndMove(shop, id, 'cancel', {
    work: (trx, order) =>
      cancelLocked(trx, order, {
        type: 'order.cancelled',
        actorId: null,
        data: { cause: 'currency_changed' },
      }),
  });
}

async function endEach(
  shop: Shop,
  orders: { id: number }[],
  end: (shop: Shop, id: number) => Promise<void>,
  stopping?: AbortSignal,
): Promise<void> {
  const letOthersWork = takingTurns();
  for (const { id } of orders) {
    await letOthersWork();
    if (stopping?.aborted) return;
    await end(shop, id).catch((err: unknown) => {
      // A conflict means that the order was paid, held or cancelled since it was listed.
      if (!(err instanceof Refusal && err.status === 409))
        shop.log.warn({ err, id }, 'An order could not expire yet');
    });
  }
}

/** Ends the unpaid orders that can no longer be paid: those past their date, and those in a former currency. */
export async function expireOrders(shop: Shop, stopping?: AbortSignal): Promise<void> {
  const currency = await shopCurrency(shop.db);
  const orders = shop.db.selectFrom('orders').select('id');
  const foreign = orders.where(inState(AWAITING_PAYMENT)).where('currency', '!=', currency);
  await endEach(shop, await foreign.execute(), cancelForCurrency, stopping);
  await endEach(shop, await orders.where('expires_at', '<=', now()).execute(), expireOrder, stopping);
}

export async function remindOfExpiry({ db }: Shop): Promise<void> {
  const due = await db.selectFrom('orders').select('id').where('remind_at', '<=', now()).execute();
  const letOthersWork = takingTurns();
  for (const { id } of due) {
    await letOthersWork();
    // The reminder asks the customer to pay, so it waits until their card is known not to have been charged.
    if (await mayBeCharged(db, id)) continue;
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

export const EXPIRY_JOBS: Job[] = [
  { every: MINUTE, run: expireOrders },
  { every: MINUTE, run: remindOfExpiry },
];
