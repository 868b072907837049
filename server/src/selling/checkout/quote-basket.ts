import { waitFor } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { taxPlaceOf } from '@motorcycle-parts/shared/catalogue/tax/reverse-charge';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { Basket, Quote } from '@motorcycle-parts/shared/selling/basket/basket-schemas';
import type { Extra } from '@motorcycle-parts/shared/selling/counter/sale-lines';
import { PRICING_SETTINGS } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { taxTotals } from '@motorcycle-parts/shared/selling/pricing/tax-totals';
import { fitsOfRows } from '../../catalogue/fitment/fits.ts';
import { readLiveParts } from '../../catalogue/parts/find-parts.ts';
import { isForSale, partView } from '../../catalogue/parts/part-view.ts';
import { SALE_SETTINGS, showsNet } from '../../catalogue/parts/sale-terms.ts';
import type { Buyer } from '../../catalogue/prices/buyers-list.ts';
import { keptPriceList } from '../../catalogue/prices/buyers-list.ts';
import type { Database } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import type { Refusal } from '../../platform/http/refusal.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { describeCoupon } from '../coupons/coupon-view.ts';
import { lineAmounts } from '../orders/order-amounts.ts';
import { priceGoods } from '../orders/order-terms.ts';
import { basketGoods } from './basket-goods.ts';
import { withExtras } from './extras.ts';
import { quoteDelivery } from './quote-delivery.ts';
import { priceProblem, unitPrices } from './shown-prices.ts';
import { mergeLines, quantityRefusal, waitRefusal } from './wanted-lines.ts';
import type { PricedLine } from './without-tax.ts';
import { lineWithoutTax, sumsWithoutTax } from './without-tax.ts';

const GONE = {
  part: null,
  ready: 0,
  waiting: 0,
  shelfPrice: 0,
  price: 0,
  total: 0,
  problem: { code: 'not_found', message: 'This part is no longer sold.' },
};

function told(refusal: Refusal | undefined): Quote['couponProblem'] {
  return refusal ? { code: refusal.code, message: refusal.message } : null;
}

/** Prices a basket as `createOrder` would, but names what is wrong with it instead of refusing. */
export async function quoteBasket(
  db: Database,
  basket: Basket & { extras?: Extra[] },
  buyer: Buyer,
): Promise<Quote & { extras?: number[] }> {
  const wanted = mergeLines(basket.lines);
  const rows = await readLiveParts(
    db,
    wanted.map(({ partId }) => rowId(partId)),
  );
  const stored = await readShopSettings(db, { ...PRICING_SETTINGS, ...SALE_SETTINGS, ...CALENDAR_SETTINGS });
  const currency = rows[0]?.currency ?? stored.currency;
  const isNet = showsNet(buyer) && stored.pricesIncludeTax;
  const priceList = await keptPriceList(db, buyer);
  const settings = { ...stored, currency, priceList, netOf: isNet ? stored.seller : undefined };
  const onSale = wanted.flatMap((line) => {
    const part = rows.find((row) => row.id === rowId(line.partId) && isForSale(row));
    return part ? { ...line, part } : [];
  });

  const { coupon, couponProblem, ...ofParts } = await basketGoods(db, onSale, basket.coupon, settings, buyer);
  const goods = withExtras(ofParts.goods, basket.extras, currency);
  const { dispatch, ...delivery } = quoteDelivery(settings, goods, basket.delivery);
  const priced = priceGoods(settings, goods, dispatch);
  const units = unitPrices(onSale, goods, priced);
  const fits = basket.bike ? await fitsOfRows(db, rows, basket.bike) : undefined;

  const lines = wanted.map(({ partId, quantity, price: shown, waiting }) => {
    const index = onSale.findIndex((line) => line.partId === partId);
    const [row, unit] = [onSale[index]?.part, units[index]];
    if (!row || !unit) return { partId, quantity, ...GONE };
    const part = { ...partView(row, settings, false), fit: fits?.get(row.id) };
    return {
      partId,
      quantity,
      part,
      ...waitFor(part, quantity),
      shelfPrice: toMajor(unit.shelf, currency),
      price: toMajor(unit.charged, currency),
      total: toMajor(unit.charged * quantity, currency),
      withoutTax: isNet ? lineWithoutTax(priced.lines[index] as PricedLine, currency) : undefined,
      problem: told(
        quantityRefusal(row, quantity, part.sellable) ??
          priceProblem(shown, row.name, unit, currency) ??
          waitRefusal(row, { quantity, waiting }, settings),
      ),
    };
  });
  return {
    ...delivery,
    lines,
    extras: basket.extras?.map(({ quantity }, index) =>
      toMajor(lineAmounts(priced, onSale.length + index).price * quantity, currency),
    ),
    currency,
    totalPrice: toMajor(priced.goods, currency),
    discount: toMajor(priced.discount, currency),
    coupon: coupon ? { code: coupon.code, description: describeCoupon(coupon, currency) } : null,
    couponProblem: told(couponProblem),
    tax: toMajor(priced.tax, currency),
    taxes: taxTotals([...priced.lines, ...priced.delivery], currency),
    taxIncluded: settings.pricesIncludeTax,
    reverseCharge: taxPlaceOf(settings, goods.checkedVatNumber, dispatch?.place).reverseCharge || undefined,
    withoutTax: isNet ? sumsWithoutTax(priced, currency) : undefined,
    grandTotal: toMajor(priced.total, currency),
  };
}
