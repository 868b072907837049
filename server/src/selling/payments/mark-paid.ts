import { formatMinor, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import type { Tender } from '@motorcycle-parts/shared/selling/payments/tenders';
import { insertRow } from '../../platform/database/prepared.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { conflict, invalid } from '../../platform/http/refusal.ts';
import { exactMinor, holdCurrency } from '../../platform/money/currency.ts';
import { issueInvoice } from '../invoices/issue-invoice.ts';
import { contentsOf } from '../orders/order-contents.ts';
import { dueOf } from '../orders/order-money.ts';
import { changeOrder, requireCurrency } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';

interface Payment {
  method: 'offline' | 'card';
  tender?: Tender;
  /** The cash that was handed over, in major units. */
  tendered?: number;
  reference: string;
  actorId: number | null;
}

/** Refuses when whoever pays was shown another amount than is due. */
export function requireDue(due: number, currency: string, shown: number | undefined): void {
  if (shown !== undefined && toMinor(shown, currency) !== due)
    throw conflict('wrong_amount', `The amount due is ${formatMinor(due, currency)}.`);
}

function enoughCash(tendered: number, due: number, currency: string): number {
  const cash = exactMinor('tendered', tendered, currency);
  if (cash < due) throw invalid(`tendered must be at least the ${formatMinor(due, currency)} that is due.`);
  return cash;
}

/** The one way in which a locked, payable order is paid, always for all that is due. Gives its new row. */
export async function markPaid(
  trx: Transaction,
  order: OrderRow,
  { method, tender, tendered, reference, actorId }: Payment,
): Promise<OrderRow> {
  const [currency, contents] = await Promise.all([holdCurrency(trx), contentsOf(trx, order.id)]);
  requireCurrency(order, currency);
  const amount = dueOf(order);
  await insertRow(trx, 'payments', {
    order_id: order.id,
    method,
    tender: tender ?? null,
    tendered: tendered === undefined ? null : enoughCash(tendered, amount, order.currency),
    amount,
    reference,
    actor_id: actorId,
    created_at: now(),
  });
  const data = { method, amount };
  // The change that made this due has issued its invoice.
  if (order.payment_status !== 'unpaid') {
    return changeOrder(
      trx,
      order,
      { balance: 0 },
      { type: 'order.difference_paid', actorId, data },
      contents,
    );
  }
  const paid = await changeOrder(
    trx,
    order,
    { payment_status: 'paid', held: 0, expires_at: null },
    { type: 'order.paid', actorId, data },
    contents,
  );
  await issueInvoice(trx, order, contents);
  return paid;
}
