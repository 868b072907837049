import {
  newPurchaseSchema,
  PURCHASE_SORTS,
  purchaseChangesSchema,
  purchaseFilterSchema,
  purchaseSchema,
  purchaseSummarySchema,
} from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import { onOrderSchema } from '@motorcycle-parts/shared/catalogue/stock/on-order-schema';
import { insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { z } from 'zod';
import { requirePart } from '../../catalogue/parts/find-parts.ts';
import { can, needs, userOf } from '../../people/roles/access.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { type Api, idParams, inserted } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { filterPurchases } from './find-purchases.ts';
import { onOrderView, purchaseSummaries, purchaseView } from './purchase-view.ts';
import { addDraft, changeDraft } from './save-draft.ts';

const [BUYER, RECEIVER] = [needs('buying.manage'), needs('stock.keep')];
const ONE = { params: idParams, response: { 200: purchaseSchema } };

export function purchaseRoutes(api: Api, shop: Shop): void {
  const { db } = shop;

  api.get(
    '/purchase-orders',
    {
      config: RECEIVER,
      schema: {
        summary: 'List purchase orders, newest first',
        querystring: listQuery(PURCHASE_SORTS, purchaseFilterSchema),
        response: { 200: z.array(purchaseSummarySchema) },
      },
    },
    ({ query, principal }, reply) =>
      sendList(reply, query, {
        table: 'purchase_orders',
        rows: filterPurchases(readerOf(db), query.filter),
        sorts: { createdAt: 'id' },
        direction: 'desc',
        view: (rows) => purchaseSummaries(db, rows, can(principal, 'buying.manage')),
      }),
  );

  api.post(
    '/purchase-orders',
    {
      config: BUYER,
      schema: {
        summary: 'Draft a purchase order',
        headers: idempotencyHeaders,
        body: newPurchaseSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) => inserted(await addDraft(db, request.body, attemptOf(request), userOf(request).id)),
  );

  api.get(
    '/purchase-orders/:id',
    { config: RECEIVER, schema: { summary: 'One purchase order, with its lines', ...ONE } },
    ({ params, principal }) => purchaseView(shop, params.id, can(principal, 'buying.manage')),
  );

  api.put(
    '/purchase-orders/:id',
    {
      config: BUYER,
      schema: {
        summary: 'Change a draft. `lines` replaces all of its lines',
        body: purchaseChangesSchema,
        ...ONE,
      },
    },
    async ({ params, body }) => {
      await changeDraft(db, params.id, body);
      return purchaseView(shop, params.id, true);
    },
  );

  api.get(
    '/parts/:id/on-order',
    {
      config: RECEIVER,
      schema: {
        summary: 'What is on order of a part, and how many units customers wait for',
        params: idParams,
        response: { 200: onOrderSchema },
      },
    },
    async ({ params }) => onOrderView(db, (await requirePart(db, params.id)).id),
  );
}
