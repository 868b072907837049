import { checkedOutSchema } from '@motorcycle-parts/shared/selling/checkout/checkout-schemas';
import {
  salesQuoteOrderSchema,
  salesQuoteSchema,
  salesQuoteSummarySchema,
} from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ANYONE, bearerOf, can, SIGNED_IN, userOf } from '../../people/roles/access.ts';
import { type Api, idParams, inserted } from '../../platform/http/api.ts';
import { sendDownload } from '../../platform/http/download.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { countAttempt } from '../../platform/http/rate-limit.ts';
import { refuseIfBusy } from '../../platform/pdf/pdf-process.ts';
import type { Shop } from '../../platform/shop.ts';
import { allSalesQuotes, type Caller, salesQuoteFor } from './find-sales-quotes.ts';
import { orderSalesQuote } from './order-sales-quote.ts';
import { salesQuotePdf } from './sales-quote-pdf.ts';
import { customersView, salesQuoteSummaries, teamsView } from './sales-quote-view.ts';

const description = "For the team, the quote's account, or the secret of its link as the bearer.";

function callerOf(request: FastifyRequest): Caller {
  return { principal: request.principal, bearer: bearerOf(request) };
}

/** What a quote's customer may do as well as the team. */
export function salesQuoteHolderRoutes(api: Api, shop: Shop): void {
  const { db } = shop;

  api.get(
    '/me/quotes',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Your quotes, newest first, without those that were withdrawn or replaced',
        querystring: listQuery(['createdAt'], z.strictObject({})),
        response: { 200: z.array(salesQuoteSummarySchema) },
      },
    },
    (request, reply) =>
      sendList(reply, request.query, {
        table: 'sales_quotes',
        rows: allSalesQuotes(db)
          .where('user_id', '=', userOf(request).id)
          .where('status', 'in', ['open', 'ordered']),
        sorts: { createdAt: 'id' },
        direction: 'desc',
        view: (rows) => salesQuoteSummaries(db, rows),
      }),
  );

  api.get(
    '/quotes/:id',
    {
      config: ANYONE,
      schema: {
        summary: 'One quote, with its lines',
        description,
        params: idParams,
        response: { 200: salesQuoteSchema },
      },
    },
    async (request) => {
      const quote = await salesQuoteFor(db, callerOf(request), request.params.id);
      return can(request.principal, 'orders.enter') ? teamsView(shop, quote) : customersView(db, quote);
    },
  );

  api.get(
    '/quotes/:id/pdf',
    {
      config: ANYONE,
      schema: {
        summary: 'A quote as a PDF file',
        description,
        params: idParams,
        produces: ['application/pdf'],
      },
    },
    async (request, reply) => {
      const quote = await salesQuoteFor(db, callerOf(request), request.params.id);
      if (!can(request.principal, 'orders.enter'))
        await countAttempt(shop, { name: 'pdf', of: `quote ${quote.id}`, attempts: 10, minutes: 1 });
      refuseIfBusy();
      return sendDownload(reply, await salesQuotePdf(shop, quote, shop.hangUp));
    },
  );

  api.post(
    '/quotes/:id/order',
    {
      config: ANYONE,
      schema: {
        summary: 'Make an order of a quote, at its total. A repeat answers with the same order',
        description,
        params: idParams,
        body: salesQuoteOrderSchema.nullish(),
        response: { 200: checkedOutSchema },
      },
    },
    async (request) => {
      const wishes = request.body ?? salesQuoteOrderSchema.parse({});
      const { id, token } = await orderSalesQuote(db, callerOf(request), request.params.id, wishes);
      return { ...inserted(id), token };
    },
  );
}
