import { acknowledgedSchema, insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import {
  enquiryAnswerSchema,
  enquiryFilterSchema,
  enquirySchema,
  newEnquirySchema,
} from '@motorcycle-parts/shared/selling/enquiries/enquiry-schemas';
import { z } from 'zod';
import { ANYONE, needs, userOf } from '../../people/roles/access.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { rowId } from '../../platform/database/values.ts';
import { ACKNOWLEDGED, type Api, idParams, inserted } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { countAttempt, networkOf } from '../../platform/http/rate-limit.ts';
import { notFound } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { enquiryViews, type QuoteNumber } from './enquiry-view.ts';
import { filteredEnquiries } from './find-enquiries.ts';
import { answerEnquiry, closeEnquiry } from './handle-enquiry.ts';
import { sendEnquiry } from './send-enquiry.ts';

export function enquiryRoutes(api: Api, shop: Shop, quoteNumber: QuoteNumber): void {
  const { db } = shop;
  const done = { 200: acknowledgedSchema };

  api.post(
    '/enquiries',
    {
      config: ANYONE,
      schema: {
        summary: 'Ask the shop about a part, or about numbers that it does not list',
        description: 'While the same enquiry is open, a repeat answers its id.',
        body: newEnquirySchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) => {
      const user = request.principal.kind === 'user' ? request.principal.user : undefined;
      const limit = { attempts: 10, minutes: 60 };
      await countAttempt(shop, { name: 'enquiry-network', of: networkOf(request), ...limit });
      if (user) await countAttempt(shop, { name: 'enquiry-account', of: String(user.id), ...limit });
      // An address that she has proven is not counted, so that others who enter it cannot use up her enquiries.
      const email = user?.email_status === 'verified' ? undefined : (user ?? request.body).email;
      if (email) await countAttempt(shop, { name: 'enquiry-address', of: email, ...limit });
      return inserted(await sendEnquiry(db, request.body, user));
    },
  );

  api.get(
    '/enquiries',
    {
      config: needs('orders.handle'),
      schema: {
        summary: 'List enquiries, newest first',
        querystring: listQuery(['createdAt'], enquiryFilterSchema),
        response: { 200: z.array(enquirySchema) },
      },
    },
    (request, reply) =>
      sendList(reply, request.query, {
        table: 'enquiries',
        rows: filteredEnquiries(readerOf(db), request.query.filter ?? {}),
        sorts: { createdAt: 'id' },
        direction: 'desc',
        view: (page) => enquiryViews(db, page, quoteNumber),
      }),
  );

  api.get(
    '/enquiries/:id',
    {
      config: needs('orders.handle'),
      schema: { summary: 'One enquiry', params: idParams, response: { 200: enquirySchema } },
    },
    async ({ params }) => {
      const rows = await filteredEnquiries(db, {}).where('id', '=', rowId(params.id)).execute();
      const [enquiry] = await enquiryViews(db, rows, quoteNumber);
      if (!enquiry) throw notFound('enquiry');
      return enquiry;
    },
  );

  api.post(
    '/enquiries/:id/answer',
    {
      config: needs('orders.handle'),
      schema: {
        summary: 'Answer an enquiry by mail, once',
        description: 'A repeat mails nothing, and another answer gets 409 `already_answered`.',
        params: idParams,
        body: enquiryAnswerSchema,
        response: done,
      },
    },
    async (request) => {
      const id = rowId(request.params.id);
      await db
        .transaction()
        .execute((trx) => answerEnquiry(trx, id, request.body.answer, userOf(request).id));
      return ACKNOWLEDGED;
    },
  );

  api.post(
    '/enquiries/:id/close',
    {
      config: needs('orders.handle'),
      schema: { summary: 'Close an enquiry without a mail', params: idParams, response: done },
    },
    async (request) => {
      await db
        .transaction()
        .execute((trx) => closeEnquiry(trx, rowId(request.params.id), userOf(request).id));
      return ACKNOWLEDGED;
    },
  );
}
