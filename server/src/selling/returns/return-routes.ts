import { insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import {
  newReturnSchema,
  orderReturnsSchema,
  returnCountsSchema,
  returnFilterSchema,
  returnSchema,
} from '@motorcycle-parts/shared/selling/returns/return-schemas';
import { z } from 'zod';
import { can, needs, ORDER_HOLDER } from '../../people/roles/access.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { rowId } from '../../platform/database/values.ts';
import { type Api, idParams, inserted } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { orderFor } from '../orders/find-orders.ts';
import { readReturn, returnsOf } from '../return-records/return-records.ts';
import { countReturns, filteredReturns } from './filter-returns.ts';
import { openReturn } from './open-return.ts';
import { customersView, returnViews } from './return-view.ts';
import { returnableUnits } from './returnable.ts';

export function returnRoutes(api: Api, { db }: Shop): void {
  const config = needs('orders.handle');

  api.get(
    '/order/:id/returns',
    {
      config: ORDER_HOLDER,
      schema: {
        summary: "An order's returns and withdrawals, and what can still be returned",
        params: idParams,
        response: { 200: orderReturnsSchema },
      },
    },
    async ({ principal, params }) => {
      const order = await orderFor(db, principal, params.id);
      const { units, until } = await returnableUnits(db, order, can(principal, 'orders.handle'));
      return {
        returns: (await returnViews(db, await returnsOf(db, order.id))).map(customersView),
        returnable: [...units].map(([lineId, quantity]) => ({ lineId: String(lineId), quantity })),
        until,
      };
    },
  );

  api.post(
    '/order/:id/returns',
    {
      config: ORDER_HOLDER,
      schema: {
        summary: 'Ask to return parts that were sent',
        params: idParams,
        headers: idempotencyHeaders,
        body: newReturnSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) => {
      const order = await orderFor(db, request.principal, request.params.id);
      return inserted(await openReturn(db, order.id, request.body, request.principal, attemptOf(request)));
    },
  );

  api.get(
    '/returns',
    {
      config,
      schema: {
        summary: 'List returns and withdrawals, newest first',
        querystring: listQuery(['createdAt'], returnFilterSchema),
        response: { 200: z.array(returnSchema) },
      },
    },
    (request, reply) =>
      sendList(reply, request.query, {
        table: 'returns',
        rows: filteredReturns(readerOf(db), request.query.filter ?? {}),
        sorts: { createdAt: 'id' },
        direction: 'desc',
        view: (page) => returnViews(db, page),
      }),
  );

  api.get(
    '/returns/counts',
    {
      config,
      schema: {
        summary: 'Count the returns at each stage',
        querystring: z.object({ q: returnFilterSchema.shape.q }),
        response: { 200: returnCountsSchema },
      },
    },
    (request) => countReturns(readerOf(db), request.query),
  );

  api.get(
    '/returns/:id',
    { config, schema: { summary: 'One return', params: idParams, response: { 200: returnSchema } } },
    async (request) => (await returnViews(db, [await readReturn(db, rowId(request.params.id))]))[0],
  );
}
