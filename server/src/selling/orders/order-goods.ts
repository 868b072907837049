import type { Fit } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Goods, GoodsLine } from '@motorcycle-parts/shared/selling/pricing/tariff';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import { flag } from '../../platform/database/values.ts';
import type { LineRow, OrderRow } from './order-tables.ts';

type GoodsColumns = Pick<
  LineRow,
  'quantity' | 'shelf_price' | 'tax_class' | 'shipping_class' | 'weight' | 'covered'
>;

/** What an order's line keeps of the part and the coupon, so that later changes to those do not alter the order. */
export function goodsColumns(line: GoodsLine): GoodsColumns {
  return {
    quantity: line.quantity,
    shelf_price: line.shelfPrice,
    tax_class: line.taxClass,
    shipping_class: line.shippingClass,
    weight: line.weight,
    covered: flag(line.covered),
  };
}

/** What a line keeps of its part's name and picture, and of how it fits the order's bike. */
export function partColumns(
  { id, name, sku, img }: PartRow,
  fits: Map<number, Fit> | null | undefined,
): Pick<LineRow, 'part_id' | 'name' | 'sku' | 'img' | 'fit'> {
  return { part_id: id, name, sku, img, fit: fits ? JSON.stringify(fits.get(id)) : null };
}

export function storedGoods(order: OrderRow, lines: LineRow[]): Goods {
  return {
    coupon: order.coupon_terms ? JSON.parse(order.coupon_terms) : null,
    checkedVatNumber: order.checked_vat_number,
    lines: lines.map((line) => ({
      partId: String(line.part_id ?? ''),
      name: line.name,
      quantity: line.quantity,
      shelfPrice: line.shelf_price,
      taxClass: line.tax_class,
      shippingClass: line.shipping_class,
      weight: line.weight,
      covered: Boolean(line.covered),
    })),
  };
}
