import { type PricedOrder, priceOrder } from '@motorcycle-parts/shared/selling/pricing/price-order';
import type { LineRow, OrderRow } from './order-tables.ts';

/** The order's charges, from the prices and tax rate that it has stored. */
export function priceOf(order: OrderRow, lines: LineRow[]): PricedOrder {
  return priceOrder(lines, order.delivery_price, {
    rate: order.tax_rate,
    included: Boolean(order.tax_included),
  });
}
