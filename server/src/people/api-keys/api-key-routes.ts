import {
  apiKeySchema,
  madeApiKeySchema,
  newApiKeySchema,
} from '@motorcycle-parts/shared/people/api-keys/api-key-schemas';
import { deletedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { sql } from 'kysely';
import { z } from 'zod';
import { type Api, deleted, idParams, inserted } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { needs, userOf } from '../roles/access.ts';
import { makeKey, revokeKey } from './api-keys.ts';

export function apiKeyRoutes(api: Api, { db }: Shop): void {
  const config = needs('connections.manage');

  api.get(
    '/api-keys',
    {
      config,
      schema: {
        summary: 'List the API keys that work',
        querystring: listQuery(['createdAt', 'name'], z.object({})),
        response: { 200: z.array(apiKeySchema) },
      },
    },
    ({ query }, reply) =>
      sendList(reply, query, {
        table: 'api_keys',
        rows: db
          .selectFrom('api_keys')
          .selectAll()
          .select(sql<string>`(select name from users where users.id = made_by)`.as('maker')),
        sorts: { createdAt: 'id', name: sql`lower(name)` },
        direction: 'asc',
        view: (page) =>
          page.map((row) => ({
            _id: String(row.id),
            name: row.name,
            role: row.role,
            ending: row.ending,
            madeBy: row.maker,
            createdAt: row.created_at,
            lastUsedAt: row.last_used_at,
          })),
      }),
  );

  api.post(
    '/api-keys',
    {
      config,
      schema: {
        summary: 'Make an API key',
        description: 'Only its hash is stored, so the key cannot be shown again.',
        body: newApiKeySchema,
        response: { 200: madeApiKeySchema },
      },
    },
    async (request) => {
      const { id, key } = await makeKey(db, request.body, userOf(request).id);
      return { ...inserted(id), key };
    },
  );

  api.delete(
    '/api-keys/:id',
    {
      config,
      schema: {
        summary: 'Revoke an API key',
        description: 'Its next request gets 401. History keeps its name.',
        params: idParams,
        response: { 200: deletedSchema },
      },
    },
    async (request) => {
      await revokeKey(db, request.params.id, userOf(request).id);
      return deleted(1);
    },
  );
}
