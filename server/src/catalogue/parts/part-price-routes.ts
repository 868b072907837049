import {
  pastPriceSchema,
  type SalePreview,
  salePreviewQuery,
  salePreviewSchema,
} from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { z } from 'zod';
import { needs } from '../../people/roles/access.ts';
import { type Api, idParams } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendPageOf } from '../../platform/http/lists.ts';
import { shopCurrency } from '../../platform/money/currency.ts';
import type { Shop } from '../../platform/shop.ts';
import { previewSales } from '../prices/preview-sales.ts';
import { priceHistory } from '../prices/price-history.ts';
import { requirePart } from './find-parts.ts';

export function partPriceRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/parts/:id/prices',
    {
      config: needs('parts.edit'),
      schema: {
        summary: "A part's price history, newest first",
        params: idParams,
        querystring: listQuery(['since'], z.strictObject({})),
        response: { 200: z.array(pastPriceSchema) },
      },
    },
    async ({ params, query }, reply) => {
      const history = await priceHistory(db, await requirePart(db, params.id));
      if (query.sort?.[1] === 'ASC') history.reverse();
      return sendPageOf(reply, 'prices', history, query);
    },
  );

  api.get(
    '/sale-preview',
    {
      config: needs('parts.edit'),
      schema: {
        summary: 'Which price a sale would cross out, before it is saved',
        querystring: salePreviewQuery,
        response: { 200: salePreviewSchema },
      },
    },
    async ({ query: { partId, listPrice, price, from, until } }) => {
      const before = partId ? await requirePart(db, partId) : undefined;
      const currency = await shopCurrency(db);
      const sale = { price: toMinor(price, currency), from, until };
      const part = { before, price: toMinor(listPrice, currency), sale, breaks: [] };
      return (await previewSales(db, [part], currency))[0] as SalePreview;
    },
  );
}
