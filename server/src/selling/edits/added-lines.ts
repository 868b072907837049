import type { TaxPlace } from '@motorcycle-parts/shared/catalogue/tax/reverse-charge';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { WantedLine } from '@motorcycle-parts/shared/selling/orders/new-order-schemas';
import { priceBasket } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import type { Goods, GoodsLine } from '@motorcycle-parts/shared/selling/pricing/tariff';
import { goodsTariff } from '@motorcycle-parts/shared/selling/pricing/tariff';
import { fitsOfRows } from '../../catalogue/fitment/fits.ts';
import { readLiveParts } from '../../catalogue/parts/find-parts.ts';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import { isForSale } from '../../catalogue/parts/part-view.ts';
import { readPriceList } from '../../catalogue/prices/buyers-list.ts';
import { availableOf } from '../../catalogue/stock/stock.ts';
import { userById } from '../../people/users/users.ts';
import type { Database } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { goodsLineOf } from '../checkout/basket-goods.ts';
import { mergeLines } from '../checkout/wanted-lines.ts';
import { coveredParts } from '../coupons/covered-parts.ts';
import { lineAmounts } from '../orders/order-amounts.ts';
import { goodsColumns, partColumns, storedGoods } from '../orders/order-goods.ts';
import { stockColumns } from '../orders/order-stock.ts';
import type { LineRow, OrderRow } from '../orders/order-tables.ts';
import type { OrderSettings } from '../orders/order-terms.ts';
import { someUnits } from './line-amounts.ts';
import { UNTOUCHED } from './line-changes.ts';

export interface Addition {
  part: PartRow;
  quantity: number;
}

/** The team may add any quantity that can be had, as at the counter. */
export async function additionsOf(db: Database, wanted: WantedLine[]): Promise<Addition[]> {
  const merged = mergeLines(
    wanted.map(({ partId, quantity }) => ({ partId: String(rowId(partId)), quantity })),
  );
  const parts = await readLiveParts(
    db,
    merged.map(({ partId }) => rowId(partId)),
  );
  return merged.map(({ partId, quantity }) => {
    const part = parts.find(({ id }) => id === rowId(partId));
    if (!part || !isForSale(part))
      throw conflict('not_for_sale', `${part?.name ?? 'That part'} is not for sale.`);
    if (quantity > availableOf(part) && !part.backorder)
      throw conflict('not_available', `Only ${availableOf(part)} more of ${part.name} can be had.`);
    return { part, quantity };
  });
}

async function coveredByCoupon(db: Database, order: OrderRow, parts: PartRow[]): Promise<PartRow[]> {
  const coupon = await db
    .selectFrom('coupons')
    .selectAll()
    .where('id', '=', order.coupon_id)
    .executeTakeFirst();
  return coupon ? coveredParts(db, coupon, parts) : [];
}

/** A percentage comes off new units too. Of an amount, they get what the units that the customer keeps have not used. */
function couponLeft(order: OrderRow, kept: LineRow[]): Goods['coupon'] {
  const { coupon } = storedGoods(order, []);
  if (coupon?.kind !== 'amount') return coupon;
  const used = sum(
    kept,
    (line) => line.discount - (line.refunded && someUnits(line, line.refunded).discount),
  );
  return { ...coupon, value: Math.max(coupon.value - used, 0) };
}

/** Lines for new units at the customer's prices of today. Units of the same part that the customer keeps count for a quantity break. */
export async function addedLines(
  db: Database,
  order: OrderRow,
  kept: LineRow[],
  additions: Addition[],
  { settings, place }: { settings: OrderSettings; place: TaxPlace },
): Promise<LineRow[]> {
  if (additions.length === 0) return [];
  const parts = additions.map(({ part }) => part);
  const covered = await coveredByCoupon(db, order, parts);
  const list = await readPriceList(db, await userById(db, order.user_id));
  const fits = order.bike ? await fitsOfRows(db, parts, JSON.parse(order.bike)) : undefined;
  const goods = additions.map(({ part, quantity }) => {
    const others = sum(kept, (line) => (line.part_id === part.id ? line.quantity - line.refunded : 0));
    return { ...goodsLineOf(part, quantity + others, list), quantity, covered: covered.includes(part) };
  });
  const basket = priceBasket(goodsTariff(settings, { lines: goods, coupon: couponLeft(order, kept) }, place));
  return additions.map(({ part, quantity }, index) => ({
    ...UNTOUCHED,
    id: 0,
    order_id: order.id,
    ...partColumns(part, fits),
    ...goodsColumns(goods[index] as GoodsLine),
    ...lineAmounts(basket, index),
    ...stockColumns(part, quantity, settings),
  }));
}
