import { partSchema } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import {
  adjustmentSchema,
  movementSchema,
  STOCK_SETTINGS,
  stockLevelSchema,
} from '@motorcycle-parts/shared/catalogue/stock/stock-schemas';
import { z } from 'zod';
import { needs, userOf } from '../../people/roles/access.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { type Api, idParams } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { adjustStock } from '../stock/adjust-stock.ts';
import { AVAILABLE } from '../stock/stock.ts';
import { requirePart } from './find-parts.ts';
import { lowStockParts } from './low-stock.ts';
import { partView } from './part-view.ts';
import { SALE_SETTINGS } from './sale-terms.ts';

const noFilter = z.strictObject({});

/** The stock history shows order numbers. `orderNumber` is passed in because the catalogue may not import selling. */
export function partStockRoutes(api: Api, { db }: Shop, orderNumber: (orderId: number) => number): void {
  api.post(
    '/parts/:id/stock',
    {
      config: needs('stock.keep'),
      schema: {
        summary: "Correct a part's stock, with a reason",
        params: idParams,
        headers: idempotencyHeaders,
        body: adjustmentSchema,
        response: { 200: stockLevelSchema },
      },
    },
    async (request) =>
      adjustStock(
        db,
        (await requirePart(db, request.params.id)).id,
        request.body,
        attemptOf(request),
        userOf(request).id,
      ),
  );

  api.get(
    '/parts/:id/stock',
    {
      config: needs('stock.keep'),
      schema: {
        summary: "A part's stock history, newest first",
        params: idParams,
        querystring: listQuery(['at'], noFilter),
        response: { 200: z.array(movementSchema) },
      },
    },
    async (request, reply) =>
      sendList(reply, request.query, {
        table: 'stock_movements',
        rows: readerOf(db)
          .selectFrom('stock_movements')
          .selectAll()
          .select((row) =>
            row.selectFrom('users').select('name').whereRef('users.id', '=', 'actor_id').as('by'),
          )
          .where('part_id', '=', (await requirePart(db, request.params.id)).id),
        sorts: { at: 'id' },
        direction: 'desc',
        view: (rows) =>
          rows.map((row) => ({
            _id: String(row.id),
            onHandChange: row.on_hand_change,
            reservedChange: row.reserved_change,
            reason: row.reason,
            note: row.note,
            orderId: row.order_id === null ? null : String(row.order_id),
            orderNumber: row.order_id && orderNumber(row.order_id),
            by: row.by,
            at: row.created_at,
          })),
      }),
  );

  api.get(
    '/stock/low',
    {
      config: needs('stock.keep'),
      schema: {
        summary: 'Parts that are running out',
        querystring: listQuery(['maxqty', 'name'], noFilter),
        response: { 200: z.array(partSchema) },
      },
    },
    async (request, reply) => {
      const settings = await readShopSettings(db, { ...STOCK_SETTINGS, ...SALE_SETTINGS });
      return sendList(reply, request.query, {
        table: 'parts',
        rows: lowStockParts(readerOf(db), settings),
        sorts: { maxqty: AVAILABLE, name: 'name_key' },
        direction: 'asc',
        view: (rows) => rows.map((row) => partView(row, settings, true)),
      });
    },
  );
}
