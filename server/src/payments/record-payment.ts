import { formatMoney, toMajor, toMinor } from '@motorcycle-parts/shared/money/money';
import type { OfflinePayment } from '@motorcycle-parts/shared/payments/payment-schemas';
import type { Transaction } from '../database/tables.ts';
import { now } from '../database/values.ts';
import { conflict } from '../http/refusal.ts';
import { changeOrder, moveOrder } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import type { Shop } from '../shop.ts';

export interface Payment {
  method: 'offline' | 'card';
  reference: string;
  actorId: number | null;
}

/** The one way in which a locked, payable order becomes paid, always for its whole total. */
export async function markPaid(
  trx: Transaction,
  order: OrderRow,
  { method, reference, actorId }: Payment,
): Promise<void> {
  await trx
    .insertInto('payments')
    .values({
      order_id: order.id,
      method,
      amount: order.grand_total,
      reference,
      actor_id: actorId,
      created_at: now(),
    })
    .execute();
  await changeOrder(
    trx,
    order,
    { payment_status: 'paid', held: 0, expires_at: null },
    { type: 'paid', actorId },
  );
}

export function recordOfflinePayment(
  { db }: Shop,
  id: number,
  payment: OfflinePayment,
  actorId: number,
): Promise<void> {
  return moveOrder(db, id, 'pay', async (trx, order) => {
    const { currency, grand_total: due } = order;
    if (payment.amount !== undefined && toMinor(payment.amount, currency) !== due) {
      throw conflict('wrong_amount', `The amount due is ${formatMoney(toMajor(due, currency), currency)}.`);
    }
    await markPaid(trx, order, { method: 'offline', reference: payment.reference ?? '', actorId });
  });
}
