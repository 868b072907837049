import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import type { Database } from '../../platform/database/tables.ts';

export async function invoicesOf(db: Database, orderId: number): Promise<Invoice[]> {
  const rows = await db
    .selectFrom('invoices')
    .select('content')
    .where('order_id', '=', orderId)
    .orderBy('id')
    .execute();
  return rows.map(({ content }) => JSON.parse(content));
}
