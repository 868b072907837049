import type { Extra } from '@motorcycle-parts/shared/selling/counter/sale-lines';
import type { PricedBasket } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import type { Goods, GoodsLine } from '@motorcycle-parts/shared/selling/pricing/tariff';
import { insertAndRead } from '../../platform/database/prepared.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { exactMinor } from '../../platform/money/currency.ts';
import { lineAmounts } from '../orders/order-amounts.ts';
import { goodsColumns } from '../orders/order-goods.ts';
import type { LineRow } from '../orders/order-tables.ts';
import { requireFewLines } from '../orders/order-terms.ts';

/** A line of free text weighs nothing, and no coupon covers it. */
function extraLine({ name, quantity, price, taxClass }: Extra, currency: string): GoodsLine {
  const shelfPrice = exactMinor('price', price, currency);
  return { partId: '', name, quantity, shelfPrice, taxClass, shippingClass: '', weight: 0, covered: false };
}

/** The goods with the lines of free text after the parts. */
export function withExtras(goods: Goods, extras: Extra[] | undefined, currency: string): Goods {
  if (!extras?.length) return goods;
  const lines = [...goods.lines, ...extras.map((extra) => extraLine(extra, currency))];
  requireFewLines(lines);
  return { ...goods, lines };
}

export async function insertExtras(
  trx: Transaction,
  orderId: number,
  goods: Goods,
  priced: PricedBasket,
): Promise<LineRow[]> {
  const rows: LineRow[] = [];
  for (const [index, line] of goods.lines.entries()) {
    if (line.partId) continue;
    const row = await insertAndRead(trx, 'order_lines', {
      order_id: orderId,
      name: line.name,
      sku: '',
      img: '',
      ...goodsColumns(line),
      ...lineAmounts(priced, index),
    });
    rows.push(row);
  }
  return rows;
}
