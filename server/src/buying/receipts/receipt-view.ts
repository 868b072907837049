import type {
  Receipt,
  ReceiptSummary,
  ReceivedLine,
} from '@motorcycle-parts/shared/buying/receipts/receipt-schemas';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { orderNumber } from '../../selling/orders/order-number.ts';
import { purchaseNumber } from '../purchase-orders/purchase-tables.ts';
import type { ReceiptRow } from './receipt-tables.ts';

type ListedReceipt = ReceiptRow & { by: string | null; supplier: string | null; units: number };

export function listedReceipts(db: Database): SelectQueryBuilder<Tables, 'receipts', ListedReceipt> {
  return db
    .selectFrom('receipts')
    .selectAll()
    .select((row) => [
      row.selectFrom('users').select('name').whereRef('users.id', '=', 'actor_id').as('by'),
      row
        .selectFrom('purchase_orders')
        .innerJoin('suppliers', 'suppliers.id', 'supplier_id')
        .select('name')
        .whereRef('purchase_orders.id', '=', 'purchase_id')
        .as('supplier'),
      sql<number>`(select cast(sum(quantity) as bigint) from receipt_lines where receipt_id = receipts.id)`.as(
        'units',
      ),
    ]);
}

export function receiptSummary({
  id,
  purchase_id,
  supplier,
  note,
  units,
  by,
  created_at,
}: ListedReceipt): ReceiptSummary {
  const purchaseOrder = purchase_id
    ? { _id: String(purchase_id), number: purchaseNumber(purchase_id), supplierName: supplier ?? '' }
    : null;
  return { _id: String(id), purchaseOrder, note, units, by, createdAt: created_at };
}

export async function receivedLines(db: Database, receiptId: number): Promise<ReceivedLine[]> {
  const lines = await db
    .selectFrom('receipt_lines')
    .innerJoin('parts', 'parts.id', 'part_id')
    .select(['part_id', 'name', 'sku', 'bin', 'quantity'])
    .where('receipt_id', '=', receiptId)
    .orderBy('receipt_lines.id')
    .execute();
  const shares = await db
    .selectFrom('receipt_shares')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['part_id', 'order_id', 'cust_name', 'payment_status', 'on_account'])
    .select(sql<number>`cast(sum(quantity) as bigint)`.as('quantity'))
    .where('receipt_id', '=', receiptId)
    .groupBy(['part_id', 'order_id', 'cust_name', 'payment_status', 'on_account'])
    .orderBy('order_id')
    .execute();
  return lines.map(({ part_id, ...line }) => {
    const orders = shares
      .filter((share) => share.part_id === part_id)
      .map(({ order_id, cust_name, payment_status, on_account, quantity }) => ({
        orderId: String(order_id),
        number: orderNumber(order_id),
        customer: cust_name,
        paid: payment_status !== 'unpaid',
        onAccount: Boolean(on_account),
        quantity,
      }));
    return {
      partId: String(part_id),
      ...line,
      orders,
      toShelf: line.quantity - sum(orders, ({ quantity }) => quantity),
    };
  });
}

export async function receiptView(db: Database, id: number): Promise<Receipt> {
  const row = await listedReceipts(db).where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('delivery');
  return { ...receiptSummary(row), lines: await receivedLines(db, id) };
}
