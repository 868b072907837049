import type { Charge } from '@motorcycle-parts/shared/selling/pricing/price-refund';
import type { Database } from '../../platform/database/tables.ts';
import { chargeOf, deliveryChargesOf } from '../orders/order-amounts.ts';
import type { LineRow, OrderRow } from '../orders/order-tables.ts';

export interface InvoiceRow extends Charge {
  name: string;
  sku: string;
  quantity: number;
  price: number;
}

export function lineRow({ name, sku, price }: LineRow, quantity: number, charge: Charge): InvoiceRow {
  return { name, sku, quantity, price, ...charge };
}

/** A row for each tax rate that the delivery was charged at, or one of 0 if it was free. */
export async function deliveryRows(db: Database, order: OrderRow): Promise<InvoiceRow[]> {
  const charges = await deliveryChargesOf(db, order.id);
  return (charges.length ? charges : [{ net: 0, tax: 0 }]).map((charge) => ({
    name: `Delivery (${order.delivery_name})`,
    sku: '',
    quantity: 1,
    price: order.tax_included ? charge.net + charge.tax : charge.net,
    ...chargeOf(charge),
  }));
}
