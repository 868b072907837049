import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import {
  type Basket,
  basketSchema,
  type Quote,
  quoteSchema,
} from '@motorcycle-parts/shared/selling/basket/basket-schemas';
import { lineTotal } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { PRICING_SETTINGS } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { fitsOfRows } from '../../catalogue/fitment/fits.ts';
import { liveParts } from '../../catalogue/parts/find-parts.ts';
import { isForSale, partView } from '../../catalogue/parts/part-view.ts';
import { SALE_SETTINGS } from '../../catalogue/parts/sale-terms.ts';
import { ANYONE } from '../../people/roles/access.ts';
import type { Database } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import type { Api } from '../../platform/http/api.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { priceLines } from '../orders/order-terms.ts';
import { lineProblem, mergeLines } from './wanted-lines.ts';

const GONE = { code: 'not_found', message: 'This part is no longer sold.' };

async function quote(db: Database, basket: Basket): Promise<Quote> {
  const wanted = mergeLines(basket.lines);
  const rows = await liveParts(db)
    .where(
      'id',
      'in',
      wanted.map(({ partId }) => rowId(partId)),
    )
    .execute();
  const stored = await readShopSettings(db, { ...PRICING_SETTINGS, ...SALE_SETTINGS });
  const currency = rows[0]?.currency ?? stored.currency;
  const settings = { ...stored, currency };
  const found = wanted.map((line) => ({
    line,
    row: rows.find((row) => row.id === rowId(line.partId) && isForSale(row)),
  }));

  const fits = basket.bike ? await fitsOfRows(db, rows, basket.bike) : undefined;
  const lines = found.map(({ line, row }) => {
    const { partId, quantity } = line;
    if (!row) return { partId, quantity, part: null, total: 0, problem: GONE };
    const part = { ...partView(row, settings, false), fit: fits?.get(row.id) };
    const problem = lineProblem(line, row, part.sellable, currency);
    return {
      partId,
      quantity,
      part,
      total: lineTotal(part.price, quantity, currency),
      problem: problem ? { code: problem.code, message: problem.message } : null,
    };
  });
  const priced = priceLines(
    settings,
    found.map(({ line, row }) => ({ price: row?.price ?? 0, quantity: line.quantity })),
  );
  return {
    lines,
    currency,
    totalPrice: toMajor(priced.goods, currency),
    tax: toMajor(priced.tax, currency),
    taxIncluded: settings.pricesIncludeTax,
    grandTotal: toMajor(priced.total, currency),
  };
}

export function basketRoutes(api: Api, { db }: Shop): void {
  api.post(
    '/basket/quote',
    {
      config: ANYONE,
      schema: {
        summary: 'Price a basket, and say what checkout would refuse. Stores nothing',
        body: basketSchema,
        response: { 200: quoteSchema },
      },
    },
    (request) => quote(db, request.body),
  );
}
