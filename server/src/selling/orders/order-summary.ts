import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { byRate } from '@motorcycle-parts/shared/selling/pricing/by-rate';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { taxedOf } from './order-amounts.ts';
import type { OrderContents } from './order-contents.ts';
import type { OrderRow } from './order-tables.ts';

/** The table in an order's mail: its lines, discount, delivery, tax for each rate, and total. */
export function summaryOf(order: OrderRow, { lines, charges }: OrderContents): [string, string][] {
  const { coupon_code: coupon, discount_total: discount } = order;
  const taxes = byRate([...lines, ...charges].map(taxedOf));

  const rows = lines.map(({ quantity, name, price }): [string, number] => [
    `${quantity} × ${name}`,
    price * quantity,
  ]);
  if (discount > 0) rows.push([`Discount (${coupon})`, -discount]);
  // A coupon that takes nothing off the goods is one for delivery.
  const forDelivery = coupon && discount === 0 ? ` (${coupon})` : '';
  if (order.address || order.delivery_price)
    rows.push([order.delivery_name + forDelivery, order.delivery_price]);
  for (const { taxRate, tax } of taxes.filter((each) => each.taxRate > 0))
    rows.push([
      `${order.tax_included ? 'Includes tax' : 'Tax'} at ${formatCount(taxRate / RATE_PER_PERCENT)}%`,
      tax,
    ]);
  rows.push(['Total', order.grand_total]);
  return rows.map(([label, amount]) => [label, formatMinor(amount, order.currency)]);
}
