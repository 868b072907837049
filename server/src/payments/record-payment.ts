import type { OfflinePayment } from '@motorcycle-parts/shared/payments/payment-schemas';
import type { Shop } from '../shop.ts';
import { markPaid, requireDue } from './mark-paid.ts';
import { moveWithoutCard } from './move-without-card.ts';

export function recordOfflinePayment(
  shop: Shop,
  id: number,
  payment: OfflinePayment,
  actorId: number,
): Promise<void> {
  return moveWithoutCard(shop, id, 'pay', {
    check: (_db, order) => requireDue(order, payment.amount),
    work: (trx, order) =>
      markPaid(trx, order, { method: 'offline', reference: payment.reference ?? '', actorId }),
  });
}
