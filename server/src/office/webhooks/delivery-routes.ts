import {
  deliveryFilterSchema,
  deliverySchema,
} from '@motorcycle-parts/shared/office/webhooks/webhook-schemas';
import {
  acknowledgedSchema,
  insertedSchema,
  modifiedSchema,
} from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { z } from 'zod';
import { needs } from '../../people/roles/access.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { ACKNOWLEDGED, type Api, idParams, inserted, modified } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { deliveryView, HAS_FAILED, queueTest, resend, resendFailed } from './deliveries.ts';
import { requireEndpoint } from './endpoints.ts';

export function webhookDeliveryRoutes(api: Api, { db }: Shop): void {
  const config = needs('connections.manage');

  api.get(
    '/webhook-endpoints/:id/deliveries',
    {
      config,
      schema: {
        summary: "An endpoint's deliveries, newest first",
        params: idParams,
        querystring: listQuery(['createdAt'], deliveryFilterSchema),
        response: { 200: z.array(deliverySchema) },
      },
    },
    async ({ params, query }, reply) => {
      const { id } = await requireEndpoint(db, params.id);
      const { type, problems } = query.filter ?? {};
      const all = readerOf(db).selectFrom('webhook_deliveries').selectAll();
      let rows = all.where('endpoint_id', '=', id);
      if (type) rows = rows.where('type', '=', type);
      if (problems) rows = rows.where(HAS_FAILED);
      return sendList(reply, query, {
        table: 'webhook_deliveries',
        rows,
        long: { db, unfiltered: all },
        sorts: { createdAt: 'id' },
        direction: 'desc',
        view: (page) => page.map(deliveryView),
      });
    },
  );

  api.post(
    '/webhook-endpoints/:id/test',
    {
      config,
      schema: { summary: 'Send an endpoint a test', params: idParams, response: { 200: insertedSchema } },
    },
    async ({ params }) => inserted(await queueTest(db, params.id)),
  );

  api.post(
    '/webhook-endpoints/:id/resend',
    {
      config,
      schema: {
        summary: 'Send again all deliveries to an endpoint that failed',
        params: idParams,
        response: { 200: modifiedSchema },
      },
    },
    async ({ params }) => modified(await resendFailed(db, params.id)),
  );

  api.post(
    '/webhook-deliveries/:id/resend',
    {
      config,
      schema: { summary: 'Send a delivery again', params: idParams, response: { 200: acknowledgedSchema } },
    },
    async ({ params }) => {
      await resend(db, params.id);
      return ACKNOWLEDGED;
    },
  );
}
