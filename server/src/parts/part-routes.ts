import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/api/answer-schemas';
import {
  newPartSchema,
  PART_SORTS,
  partChangesSchema,
  partFilterSchema,
  partSchema,
} from '@motorcycle-parts/shared/parts/part-schemas';
import { z } from 'zod';
import { ADMIN, ANYONE, isAdmin, userOf } from '../http/access.ts';
import { ACKNOWLEDGED, type Api, idParams, inserted } from '../http/api.ts';
import { listQuery } from '../http/list-query.ts';
import { sendList } from '../http/lists.ts';
import { forbidden, notFound } from '../http/refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { AVAILABLE } from '../stock/stock.ts';
import { filteredParts, findPart } from './find-parts.ts';
import { partView } from './part-view.ts';
import { addPart, changePart, deletePart } from './save-part.ts';

export function partRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/parts',
    {
      config: ANYONE,
      schema: {
        summary: 'List parts',
        querystring: listQuery(PART_SORTS, partFilterSchema),
        response: { 200: z.array(partSchema) },
      },
    },
    async (request, reply) => {
      const filter = request.query.filter ?? {};
      const admin = isAdmin(request.viewer);
      if ((filter.visibility ?? 'visible') !== 'visible' && !isAdmin(userOf(request))) throw forbidden();
      const settings = await readSettings(db);
      return sendList(reply, request.query, {
        table: 'parts',
        rows: filteredParts(db, filter, settings),
        sorts: {
          name: 'name_key',
          price: 'price',
          minqty: 'minqty',
          maxqty: AVAILABLE,
          sku: 'sku',
          brand: 'brand',
          category: 'category',
        },
        direction: 'asc',
        view: (rows) => rows.map((row) => partView(row, settings, admin)),
      });
    },
  );

  api.get(
    '/parts/:id',
    {
      config: ANYONE,
      schema: { summary: 'One part, by id or slug', params: idParams, response: { 200: partSchema } },
    },
    async (request) => {
      const admin = isAdmin(request.viewer);
      const row = await findPart(db, request.params.id);
      if (!row || (row.hidden && !admin)) throw notFound('part');
      return partView(row, await readSettings(db), admin);
    },
  );

  api.post(
    '/addpart',
    {
      config: ADMIN,
      schema: { summary: 'Add a part', body: newPartSchema, response: { 200: insertedSchema } },
    },
    async (request) => inserted(await addPart(db, request.body, userOf(request).id)),
  );

  api.put(
    '/parts/:id',
    {
      config: ADMIN,
      schema: {
        summary: 'Change the fields that are sent',
        description: 'A `maxqty` is recorded as a stock adjustment.',
        params: idParams,
        body: partChangesSchema,
        response: { 200: partSchema },
      },
    },
    async (request) => {
      const row = await changePart(db, request.params.id, request.body, userOf(request).id);
      return partView(row, await readSettings(db), true);
    },
  );

  api.delete(
    '/parts/:id',
    {
      config: ADMIN,
      schema: {
        summary: 'Delete a part; orders keep their lines',
        params: idParams,
        response: { 200: deletedSchema },
      },
    },
    async (request) => {
      await deletePart(db, request.params.id);
      return { ...ACKNOWLEDGED, deletedCount: 1 };
    },
  );
}
