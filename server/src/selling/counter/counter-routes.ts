import { insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import {
  counterOrderSchema,
  saleQuoteSchema,
  saleSchema,
  scannedSchema,
  scanQuerySchema,
} from '@motorcycle-parts/shared/selling/counter/counter-schemas';
import { needs, requirePermission, userOf } from '../../people/roles/access.ts';
import { type Api, inserted } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import type { Shop } from '../../platform/shop.ts';
import { limitGuessing } from '../coupons/limit-guessing.ts';
import { placeCounterOrder } from './counter-order.ts';
import { quoteSale } from './quote-sale.ts';
import { requireSaleLines } from './sale-rules.ts';
import { partsOfCode } from './scan-code.ts';

export function counterRoutes(api: Api, shop: Shop): void {
  const config = needs('orders.enter');

  api.get(
    '/counter/parts',
    {
      config,
      schema: {
        summary: 'The parts for sale that have this barcode, SKU or part number',
        querystring: scanQuerySchema,
        response: { 200: scannedSchema },
      },
    },
    (request) => partsOfCode(shop.db, request.query.code),
  );

  api.post(
    '/counter/quote',
    {
      config,
      schema: {
        summary: 'Price a sale at the counter, and seal its prices. Stores nothing',
        body: saleSchema,
        response: { 200: saleQuoteSchema },
      },
    },
    async (request) => {
      await limitGuessing(shop, request, request.body.coupon);
      return quoteSale(shop.db, request.body);
    },
  );

  api.post(
    '/order/counter',
    {
      config,
      schema: {
        summary: 'Enter a phone or counter order',
        description:
          'Without a valid `seal`, a `price` that has changed gets 409 `price_changed`. Paying on account ' +
          'needs a `userId`.',
        headers: idempotencyHeaders,
        body: counterOrderSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) => {
      const { body, principal } = request;
      requireSaleLines(principal, body);
      if (body.handOver) requirePermission(principal, 'orders.send');
      await limitGuessing(shop, request, body.coupon);
      // A retry may carry newer seals, and is still the same sale.
      const attempt = attemptOf(request, { ...body, lines: body.lines.map(({ seal: _, ...line }) => line) });
      return inserted(await placeCounterOrder(shop, userOf(request), body, attempt));
    },
  );
}
