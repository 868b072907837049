import {
  endpointChangesSchema,
  endpointSchema,
  insertedEndpointSchema,
  newEndpointSchema,
  rolledSecretSchema,
} from '@motorcycle-parts/shared/office/webhooks/webhook-schemas';
import { deletedSchema, modifiedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { z } from 'zod';
import { needs, userOf } from '../../people/roles/access.ts';
import { ACKNOWLEDGED, type Api, deleted, idParams, inserted, modified } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import {
  addEndpoint,
  changeEndpoint,
  deleteEndpoint,
  endpointView,
  requireEndpoint,
  rollSecret,
} from './endpoints.ts';

export function webhookEndpointRoutes(api: Api, shop: Shop): void {
  const { db } = shop;
  const config = needs('connections.manage');

  api.get(
    '/webhook-endpoints',
    {
      config,
      schema: {
        summary: 'List webhook endpoints',
        querystring: listQuery(['url'], z.strictObject({})),
        response: { 200: z.array(endpointSchema) },
      },
    },
    (request, reply) =>
      sendList(reply, request.query, {
        table: 'webhook_endpoints',
        rows: db.selectFrom('webhook_endpoints').selectAll(),
        sorts: { url: 'url' },
        direction: 'asc',
        view: (rows) => rows.map(endpointView),
      }),
  );

  api.get(
    '/webhook-endpoints/:id',
    {
      config,
      schema: { summary: 'One webhook endpoint', params: idParams, response: { 200: endpointSchema } },
    },
    async ({ params }) => endpointView(await requireEndpoint(db, params.id)),
  );

  api.post(
    '/webhook-endpoints',
    {
      config,
      schema: {
        summary: 'Add a webhook endpoint',
        body: newEndpointSchema,
        response: { 200: insertedEndpointSchema },
      },
    },
    async (request) => {
      const { id, secret } = await addEndpoint(shop, request.body, userOf(request).id);
      return { ...inserted(id), secret };
    },
  );

  api.put(
    '/webhook-endpoints/:id',
    {
      config,
      schema: {
        summary: 'Change a webhook endpoint, or switch it off or on',
        params: idParams,
        body: endpointChangesSchema,
        response: { 200: modifiedSchema },
      },
    },
    async (request) => {
      await changeEndpoint(shop, request.params.id, request.body, userOf(request).id);
      return modified(1);
    },
  );

  api.post(
    '/webhook-endpoints/:id/secret',
    {
      config,
      schema: {
        summary: 'Give an endpoint a new secret. The old one signs too for a day',
        params: idParams,
        response: { 200: rolledSecretSchema },
      },
    },
    async (request) => ({
      ...ACKNOWLEDGED,
      secret: await rollSecret(db, request.params.id, userOf(request).id),
    }),
  );

  api.delete(
    '/webhook-endpoints/:id',
    {
      config,
      schema: { summary: 'Delete a webhook endpoint', params: idParams, response: { 200: deletedSchema } },
    },
    async (request) => {
      await deleteEndpoint(db, request.params.id, userOf(request).id);
      return deleted(1);
    },
  );
}
