import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/api/answer-schemas';
import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import { newPartSchema, partDetailSchema, partEditSchema } from '@motorcycle-parts/shared/parts/part-schemas';
import { z } from 'zod';
import { ADMIN, ANYONE, isAdmin, userOf } from '../http/access.ts';
import { ACKNOWLEDGED, type Api, idParams, inserted } from '../http/api.ts';
import { attemptOf, idempotencyHeaders } from '../http/idempotency.ts';
import type { Shop } from '../shop.ts';
import { partDetail } from './part-detail.ts';
import { WITH_BIKE } from './part-query.ts';
import { addPart, changePart, deletePart } from './save-part.ts';

export function partRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/parts/:id',
    {
      config: ANYONE,
      schema: {
        summary: 'One part, by id, slug or former slug',
        params: idParams,
        querystring: z.object(WITH_BIKE),
        response: { 200: partDetailSchema },
      },
    },
    ({ params, query, viewer }) => partDetail(db, params.id, { admin: isAdmin(viewer), bike: query.bike }),
  );

  api.post(
    '/addpart',
    {
      config: ADMIN,
      bodyLimit: LIMITS.partBodyBytes,
      schema: {
        summary: 'Add a part',
        headers: idempotencyHeaders,
        body: newPartSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) => inserted(await addPart(db, request.body, attemptOf(request), userOf(request).id)),
  );

  api.put(
    '/parts/:id',
    {
      config: ADMIN,
      bodyLimit: LIMITS.partBodyBytes,
      schema: {
        summary: 'Change the fields that are sent',
        description: 'A `maxqty` is recorded as a stock adjustment.',
        params: idParams,
        body: partEditSchema,
        response: { 200: partDetailSchema },
      },
    },
    async (request) => {
      const id = await changePart(db, request.params.id, request.body, userOf(request).id);
      return partDetail(db, String(id), { admin: true, bike: null });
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
