import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import {
  checkedPartsSchema,
  KIT_SORTS,
  type Kit,
  kitChangesSchema,
  kitDraftSchema,
  kitFilterSchema,
  kitOfferSchema,
  kitSchema,
  kitSwapSchema,
  newKitSchema,
} from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { id } from '@motorcycle-parts/shared/platform/api/fields';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ANYONE, needs, userOf } from '../../people/roles/access.ts';
import { type Api, deleted, idParams, inserted } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders, makeOnce } from '../../platform/http/idempotency.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { bikeParameter, WITH_BIKE } from '../fitment/bike-parameter.ts';
import { withCatalogue } from '../parts/locks.ts';
import type { Audience } from '../parts/part-view.ts';
import { readBuyersTerms } from '../parts/sale-terms.ts';
import { checkKits, kitViews } from './check-kits.ts';
import { filteredKits, kitsFor, requireKit } from './find-kits.ts';
import { findSwaps } from './find-swaps.ts';
import { offerKits } from './offer-kits.ts';
import { addKit, changeKit, deleteKit } from './save-kit.ts';

const EDITOR = needs('parts.edit');
const ONE = { params: idParams, response: { 200: kitSchema } };

const OFFERS = {
  summary: "A bike's service kits, with the part to buy for each line",
  querystring: z.object({ bike: bikeParameter }),
  response: { 200: z.array(kitOfferSchema) },
};

const SWAPS = {
  summary: "What may take the place of a line's part, in-stock ones first",
  params: idParams,
  querystring: z.object({ line: id.describe("The line's `key`"), ...WITH_BIKE }),
  response: { 200: z.array(kitSwapSchema) },
};

const LIST = {
  summary: 'List service kits',
  querystring: listQuery(KIT_SORTS, kitFilterSchema),
  response: { 200: z.array(kitSchema) },
};

const ADD = {
  summary: 'Add a service kit',
  headers: idempotencyHeaders,
  body: newKitSchema,
  response: { 200: insertedSchema },
};

const CHECK = {
  summary: 'The warnings that these parts would have in a kit for these bikes. Stores nothing',
  body: kitDraftSchema,
  response: { 200: checkedPartsSchema },
};

export function kitRoutes(api: Api, { db }: Shop): void {
  const viewOf = async (kitId: string): Promise<Kit> =>
    (await kitViews(db, [await requireKit(db, kitId)]))[0] as Kit;

  async function riderOf({ principal }: FastifyRequest, bike: Bike | undefined): Promise<Audience> {
    return { terms: await readBuyersTerms(db, principal.user), seesStock: false, bike };
  }

  api.get('/kits/offers', { config: ANYONE, schema: OFFERS }, async (request) => {
    const { bike } = request.query;
    const kits = await kitsFor(db, bike);
    return kits.length > 0 ? offerKits(db, kits, await riderOf(request, bike)) : [];
  });

  api.get('/kits/:id/swaps', { config: ANYONE, schema: SWAPS }, async (request) =>
    findSwaps(db, request.params.id, request.query.line, await riderOf(request, request.query.bike)),
  );

  api.get('/kits', { config: EDITOR, schema: LIST }, ({ query }, reply) =>
    sendList(reply, query, {
      table: 'kits',
      rows: filteredKits(db, query.filter ?? {}),
      sorts: { name: 'name_key' },
      direction: 'asc',
      view: (page) => kitViews(db, page),
    }),
  );

  api.post('/kits', { config: EDITOR, schema: ADD }, async (request) =>
    inserted(
      await withCatalogue(db, (trx) =>
        makeOnce(trx, 'kit', userOf(request).id, attemptOf(request), () => addKit(trx, request.body)),
      ),
    ),
  );

  api.post('/kits/check', { config: EDITOR, schema: CHECK }, async ({ body }) => ({
    parts: (await checkKits(db, [body])).flat(),
  }));

  api.get('/kits/:id', { config: EDITOR, schema: { summary: 'One service kit', ...ONE } }, ({ params }) =>
    viewOf(params.id),
  );

  api.put(
    '/kits/:id',
    {
      config: EDITOR,
      schema: { summary: 'Change the fields of a kit that are sent', body: kitChangesSchema, ...ONE },
    },
    async ({ params, body }) => {
      await db.transaction().execute((trx) => changeKit(trx, params.id, body));
      return viewOf(params.id);
    },
  );

  api.delete(
    '/kits/:id',
    {
      config: EDITOR,
      schema: { summary: 'Delete a service kit', params: idParams, response: { 200: deletedSchema } },
    },
    async ({ params }) => {
      await db.transaction().execute((trx) => deleteKit(trx, params.id));
      return deleted(1);
    },
  );
}
