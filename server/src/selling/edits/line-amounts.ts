import { priceBasket } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { gross } from '@motorcycle-parts/shared/selling/pricing/price-refund';
import { lineRow } from '../invoices/invoice-rows.ts';
import { lineAmounts } from '../orders/order-amounts.ts';
import type { LineRow } from '../orders/order-tables.ts';

/** Some units of a line, with what they come to together. */
export type Units = Pick<LineRow, 'quantity' | 'discount' | 'net' | 'tax'>;

export const NO_UNITS: Units = { quantity: 0, discount: 0, net: 0, tax: 0 };

export function unitsBetween(more: Units, fewer: Units): Units {
  return {
    quantity: more.quantity - fewer.quantity,
    discount: more.discount - fewer.discount,
    net: more.net - fewer.net,
    tax: more.tax - fewer.tax,
  };
}

/** The line with the net and tax that its price, quantity, discount and rate give. */
export function priced(line: LineRow, taxIncluded: boolean): LineRow {
  const { price, quantity, discount, tax_rate: taxRate } = line;
  const basket = priceBasket({
    lines: [{ price, quantity, taxRate }],
    discount,
    taxIncluded,
    deliveryPrice: 0,
  });
  return { ...line, ...lineAmounts(basket, 0) };
}

/** Whether the line can be priced for another quantity without disagreeing with a credit note by a rounding. */
export function mayBeRepriced(line: LineRow, taxIncluded: boolean): boolean {
  return line.refunded === 0 && priced(line, taxIncluded).tax === line.tax;
}

/** Those units of a line that come after `before` others, at what a refund would give for them. */
export function someUnits(line: LineRow, quantity: number, before = 0): Units {
  const row = lineRow(line, quantity, before);
  const listed = line.price * quantity;
  // The discount follows from the amounts, because rounding it by itself could leave them a unit apart.
  const net = Math.min(row.net, listed);
  const isTaxAdded = line.net + line.discount === line.price * line.quantity;
  return { quantity, net, tax: gross(row) - net, discount: listed - (isTaxAdded ? net : gross(row)) };
}

/** The line with fewer units, which keep their price and their share of the discount. */
export function shortened(line: LineRow, quantity: number, taxIncluded: boolean): LineRow {
  if (quantity === line.quantity) return line;
  const fewer = { ...line, ...someUnits(line, quantity) };
  return mayBeRepriced(line, taxIncluded) ? priced(fewer, taxIncluded) : fewer;
}
