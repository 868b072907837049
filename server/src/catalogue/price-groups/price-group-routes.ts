import type { PriceGroup } from '@motorcycle-parts/shared/catalogue/price-groups/price-group-schemas';
import {
  newPriceGroupSchema,
  PRICE_GROUP_SORTS,
  priceChoiceSchema,
  priceGroupChangesSchema,
  priceGroupSchema,
  priceTrialSchema,
  triedPriceSchema,
} from '@motorcycle-parts/shared/catalogue/price-groups/price-group-schemas';
import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { sql } from 'kysely';
import { z } from 'zod';
import { needs, SIGNED_IN, userOf } from '../../people/roles/access.ts';
import { flag } from '../../platform/database/values.ts';
import type { Api } from '../../platform/http/api.ts';
import { deleted, idParams, inserted } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { groupViews } from './group-view.ts';
import { addGroup, changeGroup, deleteGroup, readGroup } from './save-group.ts';
import { tryPrice } from './try-price.ts';

const MANAGER = needs('trade.manage');
const ONE = { params: idParams, response: { 200: priceGroupSchema } };

export function priceGroupRoutes(api: Api, { db }: Shop): void {
  const viewOf = async (id: string): Promise<PriceGroup> =>
    (await groupViews(db, [await readGroup(db, id)]))[0] as PriceGroup;

  api.get(
    '/price-groups',
    {
      config: MANAGER,
      schema: {
        summary: 'List price groups',
        querystring: listQuery(PRICE_GROUP_SORTS, z.strictObject({})),
        response: { 200: z.array(priceGroupSchema) },
      },
    },
    ({ query }, reply) =>
      sendList(reply, query, {
        table: 'price_groups',
        rows: db.selectFrom('price_groups').selectAll(),
        sorts: { name: sql`lower(name)`, percent: 'percent' },
        direction: 'asc',
        view: (page) => groupViews(db, page),
      }),
  );

  api.post(
    '/price-groups',
    {
      config: MANAGER,
      schema: { summary: 'Add a price group', body: newPriceGroupSchema, response: { 200: insertedSchema } },
    },
    async (request) => inserted(await addGroup(db, request.body, userOf(request).id)),
  );

  api.post(
    '/price-groups/trial',
    {
      config: MANAGER,
      schema: {
        summary: "A part's price for a group with these terms, and why. Stores nothing",
        body: priceTrialSchema,
        response: { 200: triedPriceSchema },
      },
    },
    ({ body }) => tryPrice(db, body),
  );

  api.get(
    '/price-groups/:id',
    { config: MANAGER, schema: { summary: 'One price group', ...ONE } },
    ({ params }) => viewOf(params.id),
  );

  api.put(
    '/price-groups/:id',
    {
      config: MANAGER,
      schema: {
        summary: 'Change the fields of a price group that are sent',
        body: priceGroupChangesSchema,
        ...ONE,
      },
    },
    async (request) => {
      await changeGroup(db, request.params.id, request.body, userOf(request).id);
      return viewOf(request.params.id);
    },
  );

  api.delete(
    '/price-groups/:id',
    {
      config: MANAGER,
      schema: {
        summary: 'Delete a price group that has no customers',
        description: 'One that has any gets 409 `price_group_in_use`.',
        params: idParams,
        response: { 200: deletedSchema },
      },
    },
    async (request) => {
      await deleteGroup(db, request.params.id, userOf(request).id);
      return deleted(1);
    },
  );

  api.put(
    '/me/prices',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Choose whether you see prices without tax. For trade customers',
        body: priceChoiceSchema,
        response: { 200: priceChoiceSchema },
      },
    },
    async (request) => {
      const user = userOf(request);
      if (!user.trade) throw conflict('not_trade', 'Only trade customers can choose prices without tax.');
      await db
        .updateTable('users')
        .set({ shows_net: flag(request.body.showsNet) })
        .where('id', '=', user.id)
        .execute();
      return request.body;
    },
  );
}
