import type { PricedBasket, Taxed } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { insertRow, preparedByIds } from '../../platform/database/prepared.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import type { DeliveryChargeRow, LineRow } from './order-tables.ts';

type LineAmounts = Pick<LineRow, 'price' | 'discount' | 'net' | 'tax_rate' | 'tax'>;

/** The money columns of the basket's line at that index. */
export function lineAmounts(priced: PricedBasket, index: number): LineAmounts {
  const { price, discount, net, taxRate, tax } = priced.lines[index] as PricedBasket['lines'][number];
  return { price, discount, net, tax_rate: taxRate, tax };
}

export async function insertDeliveryCharges(
  trx: Transaction,
  orderId: number,
  shares: Taxed[],
): Promise<DeliveryChargeRow[]> {
  const rows = shares.map(({ net, taxRate, tax }) => ({ order_id: orderId, tax_rate: taxRate, net, tax }));
  for (const row of rows) await insertRow(trx, 'delivery_charges', row);
  return rows;
}

/** Stores a new price of the same lines. The order's own totals must change in the same transaction. */
export async function replaceAmounts(
  trx: Transaction,
  orderId: number,
  lines: LineRow[],
  priced: PricedBasket,
): Promise<void> {
  for (const [index, { id }] of lines.entries())
    await trx.updateTable('order_lines').set(lineAmounts(priced, index)).where('id', '=', id).execute();
  await trx.deleteFrom('delivery_charges').where('order_id', '=', orderId).execute();
  await insertDeliveryCharges(trx, orderId, priced.delivery);
}

const selectCharges = preparedByIds('order_id', (db, hasId) =>
  db.selectFrom('delivery_charges').selectAll().where(hasId).orderBy('tax_rate', 'desc'),
);

export function deliveryChargesOf(db: Database, ...orderIds: number[]): Promise<DeliveryChargeRow[]> {
  return selectCharges(db, orderIds);
}

/** Gives the tax rate to show where only one can be shown for the whole order, as on an invoice or in a mail. */
export function highestTaxRate(lines: LineRow[]): number {
  return Math.max(0, ...lines.map((line) => line.tax_rate));
}

export function taxedOf({ net, tax, tax_rate }: Pick<LineRow, 'net' | 'tax' | 'tax_rate'>): Taxed {
  return { net, tax, taxRate: tax_rate };
}
