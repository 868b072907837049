import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Tender } from '@motorcycle-parts/shared/selling/payments/tenders';
import { preparedByIds } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { OrderRow } from '../orders/order-tables.ts';

const selectPayments = preparedByIds('order_id', (db, hasId) =>
  db.selectFrom('payments').selectAll().where(hasId).orderBy('id'),
);

export async function paymentsOf(db: Database, { id, currency }: OrderRow): Promise<OrderDetail['payments']> {
  const rows = await selectPayments(db, [id]);
  return rows.map(({ method, tender, tendered, amount, reference, created_at }) => ({
    method,
    tender: tender ?? undefined,
    tendered: tendered === null ? undefined : toMajor(tendered, currency),
    amount: toMajor(amount, currency),
    reference,
    at: created_at,
  }));
}

/** How the order was last paid by hand, if that was said. */
export async function lastTender(db: Database, orderId: number): Promise<Tender | null> {
  const payments = db.selectFrom('payments').select('tender').where('order_id', '=', orderId);
  const last = await payments.where('tender', 'is not', null).orderBy('id', 'desc').executeTakeFirst();
  return last?.tender ?? null;
}
