import { decimalsOf } from '@motorcycle-parts/shared/platform/money/currencies';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { share } from '@motorcycle-parts/shared/platform/money/share';
import type { Place } from '@motorcycle-parts/shared/platform/places/place-schemas';
import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import { RATE_PER_PERCENT, type Taxed } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { gross, priceUnits } from '@motorcycle-parts/shared/selling/pricing/price-refund';
import { highestTaxRate } from '../orders/order-amounts.ts';
import type { OrderContents } from '../orders/order-contents.ts';
import type { LineRow, OrderRow } from '../orders/order-tables.ts';

export interface InvoiceRow extends Taxed {
  lineId?: number;
  taxPlace?: Place;
  name: string;
  sku: string;
  quantity: number;
  price: number;
  isDiscounted: boolean;
}

/** Some units of a line, after the `before` that came first. */
export function lineRow(line: LineRow, quantity = line.quantity, before = 0): InvoiceRow {
  const { name, sku, price, net, tax, tax_rate: taxRate } = line;
  const paid = priceUnits({ net, tax, taxRate }, line.quantity, before, quantity);
  return { lineId: line.id, name, sku, quantity, price, isDiscounted: line.discount > 0, ...paid };
}

/** A row for an amount that is not goods. */
export function amountRow(order: OrderRow, name: string, amount: Taxed): InvoiceRow {
  const price = order.tax_included ? gross(amount) : amount.net;
  return { name, sku: '', quantity: 1, price, isDiscounted: false, ...amount };
}

export function deliveryRow(order: OrderRow, share: Taxed): InvoiceRow {
  return amountRow(order, `Delivery (${order.delivery_name})`, share);
}

/** A row for each tax rate that the delivery was charged at, or one of 0 if it was free. */
export function deliveryRows(
  order: OrderRow,
  { lines, charges }: Pick<OrderContents, 'lines' | 'charges'>,
): InvoiceRow[] {
  return (charges.length ? charges : [{ net: 0, tax: 0, tax_rate: highestTaxRate(lines) }]).map(
    ({ net, tax, tax_rate: taxRate }) => deliveryRow(order, { net, tax, taxRate }),
  );
}

/** What the row would have come to, before tax, without the coupon. */
function undiscounted(order: OrderRow, { price, quantity, taxRate, net, isDiscounted }: InvoiceRow): number {
  if (!isDiscounted) return net;
  const listed = price * quantity;
  const tax = order.tax_included ? share(listed, taxRate, 100 * RATE_PER_PERCENT + taxRate) : 0;
  return Math.max(listed - tax, net);
}

/** In major units, with the fewest decimals by which the quantity times the price gives the amount. */
function unitPrice(amount: number, quantity: number, currency: string): number {
  const exact = amount / quantity;
  const more = [0, 1, 2, 3, 4, 5, 6].find(
    (digits) => Math.abs(Number(exact.toFixed(digits)) * quantity - amount) < 0.5,
  );
  return Number(
    toMajor(Number(exact.toFixed(more ?? 7)), currency).toFixed(decimalsOf(currency) + (more ?? 7)),
  );
}

export function amountsView(
  amount: Pick<Taxed, 'net' | 'tax'>,
  currency: string,
): Pick<Invoice, 'net' | 'tax' | 'total'> {
  return {
    net: toMajor(amount.net, currency),
    tax: toMajor(amount.tax, currency),
    total: toMajor(gross(amount), currency),
  };
}

export function rowView(order: OrderRow, row: InvoiceRow): Invoice['rows'][number] {
  const { lineId, name, sku, quantity, taxPlace } = row;
  const { currency } = order;
  const listed = undiscounted(order, row);
  return {
    lineId: lineId?.toString(),
    taxPlace,
    name,
    sku,
    quantity,
    price: toMajor(row.price, currency),
    ...amountsView(row, currency),
    taxRate: row.taxRate / RATE_PER_PERCENT,
    netPrice: unitPrice(listed, quantity, currency),
    netDiscount: toMajor(listed - row.net, currency),
  };
}
