import { partSchema } from '@motorcycle-parts/shared/parts/part-schemas';
import {
  adjustmentSchema,
  movementSchema,
  stockLevelSchema,
} from '@motorcycle-parts/shared/stock/stock-schemas';
import { z } from 'zod';
import type { Database } from '../database/tables.ts';
import { ADMIN, userOf } from '../http/access.ts';
import { type Api, idParams } from '../http/api.ts';
import { attemptOf, idempotencyHeaders } from '../http/idempotency.ts';
import { listQuery } from '../http/list-query.ts';
import { sendList } from '../http/lists.ts';
import { notFound } from '../http/refusal.ts';
import { orderNumber } from '../orders/order-number.ts';
import { findPart } from '../parts/find-parts.ts';
import { partView } from '../parts/part-view.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { adjustStock } from './adjust-stock.ts';
import { lowStockParts } from './low-stock.ts';
import { AVAILABLE } from './stock.ts';

const noFilter = z.strictObject({});

async function partId(db: Database, idOrSlug: string): Promise<number> {
  const part = await findPart(db, idOrSlug);
  if (!part) throw notFound('part');
  return part.id;
}

export function stockRoutes(api: Api, { db }: Shop): void {
  api.post(
    '/parts/:id/stock',
    {
      config: ADMIN,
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
        await partId(db, request.params.id),
        request.body,
        attemptOf(request),
        userOf(request).id,
      ),
  );

  api.get(
    '/parts/:id/stock',
    {
      config: ADMIN,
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
        rows: db
          .selectFrom('stock_movements')
          .selectAll()
          .select((row) =>
            row.selectFrom('users').select('name').whereRef('users.id', '=', 'actor_id').as('by'),
          )
          .where('part_id', '=', await partId(db, request.params.id)),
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
      config: ADMIN,
      schema: {
        summary: 'Parts that are running out',
        querystring: listQuery(['maxqty', 'name'], noFilter),
        response: { 200: z.array(partSchema) },
      },
    },
    async (request, reply) => {
      const settings = await readSettings(db);
      return sendList(reply, request.query, {
        table: 'parts',
        rows: lowStockParts(db, settings),
        sorts: { maxqty: AVAILABLE, name: 'name_key' },
        direction: 'asc',
        view: (rows) => rows.map((row) => partView(row, settings, true)),
      });
    },
  );
}
