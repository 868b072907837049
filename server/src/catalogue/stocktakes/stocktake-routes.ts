import {
  countedFilterSchema,
  countedLineSchema,
  countSchema,
  newStocktakeSchema,
  reviewedSchema,
  scanSchema,
  stocktakeDetailSchema,
  stocktakeSchema,
} from '@motorcycle-parts/shared/catalogue/stocktakes/stocktake-schemas';
import { acknowledgedSchema, insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { id } from '@motorcycle-parts/shared/platform/api/fields';
import { z } from 'zod';
import { can, needs, userOf } from '../../people/roles/access.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { ACKNOWLEDGED, type Api, idParams, inserted } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { requirePart } from '../parts/find-parts.ts';
import { scannedPart } from '../parts/scanned-part.ts';
import { countOneMore, countRestAsNone, lineOf, setCount } from './count-parts.ts';
import {
  type CountedRow,
  countedLines,
  countedLineView,
  requireStocktake,
  stocktakeDetail,
  stocktakeViews,
} from './counted-lines.ts';
import { applyStocktake, discardStocktake, startStocktake } from './stocktakes.ts';

const config = needs('stock.keep');
const step = { params: idParams, response: { 200: acknowledgedSchema } };
const count = { headers: idempotencyHeaders, response: { 200: countedLineSchema } };

export function stocktakeRoutes(api: Api, { db }: Shop): void {
  api.post(
    '/stocktakes',
    {
      config,
      schema: {
        summary: 'Start a stocktake',
        headers: idempotencyHeaders,
        body: newStocktakeSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) =>
      inserted(await startStocktake(db, request.body.place, attemptOf(request), userOf(request).id)),
  );

  api.get(
    '/stocktakes',
    {
      config,
      schema: {
        summary: 'The stocktakes, newest first',
        querystring: listQuery(['createdAt'], z.strictObject({})),
        response: { 200: z.array(stocktakeSchema) },
      },
    },
    (request, reply) =>
      sendList(reply, request.query, {
        table: 'stocktakes',
        rows: db.selectFrom('stocktakes').selectAll(),
        sorts: { createdAt: 'id' },
        direction: 'desc',
        view: (rows) => stocktakeViews(db, rows),
      }),
  );

  api.get(
    '/stocktakes/:id',
    {
      config,
      schema: {
        summary: 'A stocktake, with the sum of its differences',
        params: idParams,
        response: { 200: stocktakeDetailSchema },
      },
    },
    async ({ params, principal }) =>
      stocktakeDetail(readerOf(db), await requireStocktake(db, params.id), can(principal, 'buying.manage')),
  );

  api.get(
    '/stocktakes/:id/lines',
    {
      config,
      schema: {
        summary: "A stocktake's parts, in bin order",
        params: idParams,
        querystring: listQuery(['bin', 'countedAt'], countedFilterSchema),
        response: { 200: z.array(countedLineSchema) },
      },
    },
    async ({ params, query }, reply) =>
      sendList(reply, query, {
        table: 'stocktake_lines',
        rows: countedLines(db, await requireStocktake(db, params.id), query.filter?.show),
        sorts: { bin: 'stocktake_lines.id', countedAt: 'counted_at' },
        direction: 'asc',
        view: (rows) => rows.map(countedLineView),
      }),
  );

  api.post(
    '/stocktakes/:id/scans',
    { config, schema: { summary: 'Count one more of a part', params: idParams, body: scanSchema, ...count } },
    async (request) => {
      const stocktake = await requireStocktake(db, request.params.id);
      const part = await scannedPart(db, request.body.code);
      await countOneMore(db, stocktake.id, part.id, attemptOf(request));
      return countedLineView((await lineOf(db, stocktake, part.id)) as CountedRow);
    },
  );

  api.put(
    '/stocktakes/:id/parts/:partId',
    {
      config,
      schema: {
        summary: "Set a part's count",
        params: idParams.extend({ partId: id }),
        body: countSchema,
        ...count,
      },
    },
    async (request) => {
      const stocktake = await requireStocktake(db, request.params.id);
      const part = await requirePart(db, request.params.partId);
      await setCount(
        db,
        stocktake.id,
        part.id,
        request.body.counted,
        attemptOf(request, [part.id, request.body]),
      );
      return countedLineView((await lineOf(db, stocktake, part.id)) as CountedRow);
    },
  );

  api.post(
    '/stocktakes/:id/none-left',
    { config, schema: { summary: 'Count all uncounted parts as 0', ...step } },
    async ({ params }) => {
      await countRestAsNone(db, (await requireStocktake(db, params.id)).id);
      return ACKNOWLEDGED;
    },
  );

  api.post(
    '/stocktakes/:id/apply',
    {
      config,
      schema: { summary: 'Correct the stock by the reviewed differences', body: reviewedSchema, ...step },
    },
    async (request) => {
      const stocktake = await requireStocktake(db, request.params.id);
      await applyStocktake(db, stocktake.id, request.body.version, userOf(request).id);
      return ACKNOWLEDGED;
    },
  );

  api.post(
    '/stocktakes/:id/discard',
    { config, schema: { summary: 'End a stocktake and leave the stock as it is', ...step } },
    async ({ params }) => {
      await discardStocktake(db, (await requireStocktake(db, params.id)).id);
      return ACKNOWLEDGED;
    },
  );
}
