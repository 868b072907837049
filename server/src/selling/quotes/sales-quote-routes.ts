import { insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import {
  newSalesQuoteSchema,
  SALES_QUOTE_SORTS,
  salesQuoteFilterSchema,
  salesQuoteMailSchema,
  salesQuoteSchema,
  salesQuoteSummarySchema,
} from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { z } from 'zod';
import { needs, userOf } from '../../people/roles/access.ts';
import { shopToday } from '../../platform/calendar/shop-today.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { type Api, idParams, inserted } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { filterSalesQuotes, requireSalesQuote } from './find-sales-quotes.ts';
import { mailSalesQuote } from './mail-sales-quote.ts';
import { makeSalesQuote, renewSalesQuote } from './make-sales-quote.ts';
import { withdrawSalesQuote } from './sales-quote-state.ts';
import { salesQuoteSummaries, teamsView } from './sales-quote-view.ts';

const config = needs('orders.enter');

/** What only the team does with quotes. */
export function salesQuoteRoutes(api: Api, shop: Shop): void {
  const { db } = shop;

  api.get(
    '/quotes',
    {
      config,
      schema: {
        summary: 'List quotes, newest first',
        querystring: listQuery(SALES_QUOTE_SORTS, salesQuoteFilterSchema),
        response: { 200: z.array(salesQuoteSummarySchema) },
      },
    },
    async ({ query }, reply) =>
      sendList(reply, query, {
        table: 'sales_quotes',
        rows: filterSalesQuotes(readerOf(db), await shopToday(db), query.filter),
        sorts: { createdAt: 'id', lastDay: 'last_day', grandTotal: 'grand_total' },
        direction: 'desc',
        view: (rows) => salesQuoteSummaries(db, rows),
      }),
  );

  api.post(
    '/quotes',
    {
      config,
      schema: {
        summary: 'Make a quote, which holds its prices through its last day and reserves nothing',
        description:
          "An enquiry that already has a quote gets 409 `already_quoted`. Later, a step that the quote's " +
          'state does not allow gets 409 with that state, such as `quote_expired`.',
        headers: idempotencyHeaders,
        body: newSalesQuoteSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) => inserted(await makeSalesQuote(db, userOf(request), request.body, attemptOf(request))),
  );

  api.post(
    '/quotes/:id/mail',
    {
      config,
      schema: {
        summary: 'Mail an open quote, with its PDF and its link',
        params: idParams,
        headers: idempotencyHeaders,
        body: salesQuoteMailSchema.nullish(),
        response: { 200: salesQuoteSchema },
      },
    },
    async (request) => {
      const body = request.body ?? {};
      const id = await mailSalesQuote(db, request.params.id, body.email, attemptOf(request, body));
      return teamsView(shop, await requireSalesQuote(db, id));
    },
  );

  api.post(
    '/quotes/:id/withdraw',
    {
      config,
      schema: {
        summary: 'Withdraw a quote, so that it cannot be ordered. No mail is sent',
        params: idParams,
        response: { 200: salesQuoteSchema },
      },
    },
    async ({ params }) => teamsView(shop, await withdrawSalesQuote(db, params.id)),
  );

  api.post(
    '/quotes/:id/renew',
    {
      config,
      schema: {
        summary: "Replace a quote with a new one at today's prices. A repeat answers with the same one",
        description: 'Changed prices and free text stay as they were, and need `prices.override`.',
        params: idParams,
        response: { 200: insertedSchema },
      },
    },
    async (request) => inserted(await renewSalesQuote(db, userOf(request), request.params.id)),
  );
}
