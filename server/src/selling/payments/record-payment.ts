import type { OfflinePayment } from '@motorcycle-parts/shared/selling/payments/payment-schemas';
import { type Attempt, madeEarlier, makeOnce } from '../../platform/http/idempotency.ts';
import type { Shop } from '../../platform/shop.ts';
import { dueOf } from '../orders/order-money.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { cancelCardPaymentAndMove } from './cancel-card-payment.ts';
import { markPaid, requireDue } from './mark-paid.ts';

/** Gives the paid order, or nothing for a repeat. */
export function recordOfflinePayment(
  shop: Shop,
  id: number,
  payment: OfflinePayment,
  attempt: Attempt,
  actorId: number,
): Promise<OrderRow | undefined> {
  return cancelCardPaymentAndMove(shop, id, 'pay', {
    check: (_db, order) => requireDue(dueOf(order), order.currency, payment.amount),
    async work(trx, order) {
      let paid: OrderRow | undefined;
      await makeOnce(trx, 'payment', id, attempt, async () => {
        const { tender, reference = '' } = payment;
        paid = await markPaid(trx, order, { method: 'offline', tender, reference, actorId });
        return id;
      });
      return paid;
    },
  }).catch(async (error: unknown) => {
    // A paid order refuses another payment, but a repeat of the one that paid it has succeeded.
    if (!(await madeEarlier(shop.db, 'payment', id, attempt))) throw error;
    return undefined;
  });
}
