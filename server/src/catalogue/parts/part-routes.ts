import {
  addPartSchema,
  partDetailSchema,
  partEditSchema,
} from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { z } from 'zod';
import { ANYONE, can, needs, userOf } from '../../people/roles/access.ts';
import { type Api, deleted, idParams, inserted } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import type { Shop } from '../../platform/shop.ts';
import { WITH_BIKE } from '../fitment/bike-parameter.ts';
import { partDetail } from './part-detail.ts';
import { addPart, changePart, deletePart } from './save-part.ts';
import type { ReadLeadTimes } from './write-supplies.ts';

export function partRoutes(api: Api, { db }: Shop, readLeadTimes: ReadLeadTimes): void {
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
    ({ params, query, principal }) =>
      partDetail(db, params.id, {
        seesStock: can(principal, 'stock.keep'),
        seesCost: can(principal, 'parts.edit'),
        bike: query.bike,
        buyer: principal.user,
      }),
  );

  api.post(
    '/addpart',
    {
      config: needs('parts.edit'),
      bodyLimit: LIMITS.partBodyBytes,
      schema: {
        summary: 'Add a part',
        description:
          'A sale price must be below the list price. So must the prices in `breaks`, which must also ' +
          'fall as their quantities rise.',
        headers: idempotencyHeaders,
        body: addPartSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) =>
      inserted(await addPart(db, request.body, attemptOf(request), userOf(request).id, readLeadTimes)),
  );

  api.put(
    '/parts/:id',
    {
      config: needs('parts.edit'),
      bodyLimit: LIMITS.partBodyBytes,
      schema: {
        summary: 'Change the fields of a part that are sent',
        description:
          'A `maxqty` is recorded as a stock adjustment. A list that is sent replaces the old one. A part ' +
          'may be sent back as it was read: of `img` and `images`, and of `category` and `categoryPath`, ' +
          "the one that was changed counts, or the list if both were. Deliveries and suppliers' lists " +
          'also change `cost` and `supplies`, so leave those out or send `ifVersion`. A loop of ' +
          'replacements gets 409 `supersession_loop`.',
        params: idParams,
        body: partEditSchema,
        response: { 200: partDetailSchema },
      },
    },
    async (request) => {
      const id = await changePart(db, request.params.id, request.body, userOf(request).id, readLeadTimes);
      return partDetail(db, String(id), { seesStock: true, seesCost: true, bike: null });
    },
  );

  api.delete(
    '/parts/:id',
    {
      config: needs('parts.edit'),
      schema: {
        summary: 'Delete a part; orders keep their lines',
        params: idParams,
        response: { 200: deletedSchema },
      },
    },
    async (request) => {
      await deletePart(db, request.params.id);
      return deleted(1);
    },
  );
}
