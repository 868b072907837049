import { formatMinor, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import type { Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { holdCurrency } from '../../platform/money/currency.ts';
import { issueInvoice } from '../invoices/issue-invoice.ts';
import { changeOrder, requireCurrency } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';

interface Payment {
  method: 'offline' | 'card';
  reference: string;
  actorId: number | null;
}

/** Refuses when whoever pays was shown another total than the order has now. */
export function requireDue(
  order: Pick<OrderRow, 'currency' | 'grand_total'>,
  amount: number | undefined,
): void {
  if (amount !== undefined && toMinor(amount, order.currency) !== order.grand_total) {
    throw conflict('wrong_amount', `The amount due is ${formatMinor(order.grand_total, order.currency)}.`);
  }
}

/** The one way in which a locked, payable order becomes paid, always for its whole total. */
export async function markPaid(
  trx: Transaction,
  order: OrderRow,
  { method, reference, actorId }: Payment,
): Promise<void> {
  requireCurrency(order, await holdCurrency(trx));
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
    { type: 'order.paid', actorId, data: { method, amount: order.grand_total } },
  );
  await issueInvoice(trx, order);
}
