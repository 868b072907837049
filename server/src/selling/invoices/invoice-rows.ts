import type { Charge } from '@motorcycle-parts/shared/selling/pricing/price-order';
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

export function deliveryRow(order: OrderRow, charge: Charge): InvoiceRow {
  return {
    name: `Delivery (${order.delivery_name})`,
    sku: '',
    quantity: 1,
    price: order.delivery_price,
    ...charge,
  };
}
