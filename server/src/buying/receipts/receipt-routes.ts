import {
  codeQuerySchema,
  foundPartSchema,
  type NewReceipt,
  newReceiptSchema,
  purchaseReceiptSchema,
  receiptFilterSchema,
  receiptSchema,
  receiptSummarySchema,
  receivedSchema,
} from '@motorcycle-parts/shared/buying/receipts/receipt-schemas';
import { z } from 'zod';
import { needs, type Principal, requirePermission, userOf } from '../../people/roles/access.ts';
import { rowId } from '../../platform/database/values.ts';
import { type Api, idParams, inserted } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { findByCodes } from './find-by-code.ts';
import { listedReceipts, receiptSummary, receiptView, receivedLines } from './receipt-view.ts';
import { receiveDelivery, receivePurchase } from './receive.ts';

const config = needs('stock.keep');
const RECEIVING = { headers: idempotencyHeaders, body: newReceiptSchema, response: { 200: receivedSchema } };

function receiverOf(request: { principal: Principal; body: NewReceipt }): number {
  if (request.body.lines.some(({ cost }) => typeof cost === 'number'))
    requirePermission(request.principal, 'buying.manage');
  return userOf(request).id;
}

export function receiptRoutes(api: Api, { db }: Shop): void {
  const received = async (id: number): Promise<z.output<typeof receivedSchema>> => ({
    ...inserted(id),
    lines: await receivedLines(db, id),
  });

  api.post(
    '/purchase-orders/:id/receipts',
    {
      config,
      schema: {
        summary: 'Receive goods of a purchase order. The answer says for whom they are',
        description:
          'What is short stays on order, and more than was ordered is taken too. A draft becomes `sent`, ' +
          'without a mail. Once nothing is left to come, the answer is 409.',
        params: idParams,
        ...RECEIVING,
        body: purchaseReceiptSchema,
      },
    },
    async (request) =>
      received(
        await receivePurchase(db, request.params.id, request.body, attemptOf(request), receiverOf(request)),
      ),
  );

  api.post(
    '/receipts',
    { config, schema: { summary: 'Receive a delivery that has no purchase order', ...RECEIVING } },
    async (request) =>
      received(await receiveDelivery(db, request.body, attemptOf(request), receiverOf(request))),
  );

  api.get(
    '/receipts',
    {
      config,
      schema: {
        summary: 'List received deliveries, newest first',
        querystring: listQuery(['createdAt'], receiptFilterSchema),
        response: { 200: z.array(receiptSummarySchema) },
      },
    },
    ({ query }, reply) => {
      const [all, purchaseId] = [listedReceipts(db), query.filter?.purchaseOrderId];
      return sendList(reply, query, {
        table: 'receipts',
        rows: purchaseId ? all.where('purchase_id', '=', rowId(purchaseId)) : all,
        sorts: { createdAt: 'id' },
        direction: 'desc',
        view: (rows) => rows.map(receiptSummary),
      });
    },
  );

  api.get(
    '/receipts/parts',
    {
      config,
      schema: {
        summary: 'The parts that a scanned code names',
        querystring: codeQuerySchema,
        response: { 200: z.array(foundPartSchema) },
      },
    },
    async ({ query: { code } }) => (await findByCodes(db, [code]))(code),
  );

  api.get(
    '/receipts/:id',
    {
      config,
      schema: {
        summary: 'A received delivery, and for whom it was',
        params: idParams,
        response: { 200: receiptSchema },
      },
    },
    ({ params }) => receiptView(db, rowId(params.id)),
  );
}
