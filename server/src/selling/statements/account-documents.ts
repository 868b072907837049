import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import type { OpenInvoice } from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import type { SelectQueryBuilder } from 'kysely';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { orderNumber } from '../orders/order-number.ts';

interface AccountDocument {
  kind: Invoice['kind'];
  number: string;
  day: string;
  order_id: number;
  reference: string;
  due_on: string;
  total: number;
  open: number;
}

/** An account's invoices and credit notes. */
export function accountDocuments(
  db: Database,
  userId: number,
): SelectQueryBuilder<Tables, 'account_items' | 'invoices' | 'orders', AccountDocument> {
  return db
    .selectFrom('account_items')
    .innerJoin('invoices', 'invoices.id', 'invoice_id')
    .innerJoin('orders', 'orders.id', 'account_items.order_id')
    .select(['invoices.kind', 'invoices.number', 'invoices.day', 'orders.reference'])
    .select(['account_items.order_id', 'account_items.due_on', 'account_items.total', 'account_items.open'])
    .where('account_items.user_id', '=', userId);
}

export function documentView({
  number,
  order_id,
  reference,
  day,
}: AccountDocument): Pick<OpenInvoice, 'number' | 'orderId' | 'orderNumber' | 'reference' | 'date'> {
  return { number, orderId: String(order_id), orderNumber: orderNumber(order_id), reference, date: day };
}
