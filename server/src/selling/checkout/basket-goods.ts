import type { SaleLine } from '@motorcycle-parts/shared/selling/counter/sale-lines';
import type { Goods, GoodsLine } from '@motorcycle-parts/shared/selling/pricing/tariff';
import { shelfTotal } from '@motorcycle-parts/shared/selling/pricing/tariff';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import { unitPriceOf } from '../../catalogue/parts/unit-price.ts';
import type { Buyer } from '../../catalogue/prices/buyers-list.ts';
import { readPriceList } from '../../catalogue/prices/buyers-list.ts';
import type { PriceList } from '../../catalogue/prices/price-list.ts';
import type { Database } from '../../platform/database/tables.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { applyCoupon } from '../coupons/apply-coupon.ts';
import type { CouponRow } from '../coupons/coupon-tables.ts';
import { withOwnPrices } from './own-prices.ts';
export interface PartLine {
  part: PartRow;
  quantity: number;
  ownPrice?: SaleLine['ownPrice'];
}

interface BasketGoods {
  goods: Goods;
  /** The lines at today's prices, whatever prices the team has set. */
  usual: GoodsLine[];
  coupon?: CouponRow;
  /** Why the goods are without the coupon that was asked for. */
  couponProblem?: Refusal;
}

export function goodsLineOf(part: PartRow, quantity: number, list: PriceList | undefined): GoodsLine {
  return {
    partId: String(part.id),
    name: part.name,
    quantity,
    shelfPrice: unitPriceOf(part, quantity, list),
    taxClass: part.tax_class,
    shippingClass: part.shipping_class,
    weight: part.weight,
    covered: false,
  };
}

/** Takes from the parts, the buyer and the coupon, as they are at this moment, all that their price depends on. */
export async function basketGoods(
  db: Database,
  wanted: PartLine[],
  code: string | null | undefined,
  settings: { currency: string; timeZone: string },
  buyer: Buyer,
): Promise<BasketGoods> {
  const list = await readPriceList(db, buyer);
  const usual = wanted.map(({ part, quantity }) => goodsLineOf(part, quantity, list));
  const lines = withOwnPrices(usual, wanted, settings.currency);
  const checkedVatNumber = buyer?.trade && buyer.vat_checked ? buyer.vat_number : '';
  const goods = { lines, coupon: null, checkedVatNumber };
  if (!code) return { usual, goods };

  const basket = { parts: wanted.map(({ part }) => part), goods: shelfTotal(lines) };
  const applied = await applyCoupon(db, code, basket, settings);
  if (applied instanceof Refusal) return { usual, goods, couponProblem: applied };
  const { coupon, covered } = applied;
  const coveredIds = covered.map(({ id }) => String(id));
  return {
    usual,
    coupon,
    goods: {
      checkedVatNumber,
      lines: lines.map((line) => ({ ...line, covered: coveredIds.includes(line.partId) })),
      coupon: { kind: coupon.kind, value: coupon.value },
    },
  };
}
