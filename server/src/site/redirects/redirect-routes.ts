import {
  deletedSchema,
  insertedSchema,
  modifiedSchema,
} from '@motorcycle-parts/shared/platform/api/answer-schemas';
import {
  redirectFieldsSchema,
  redirectFilterSchema,
  redirectSchema,
} from '@motorcycle-parts/shared/site/redirects/redirect-schemas';
import { z } from 'zod';
import { needs } from '../../people/roles/access.ts';
import { holdsWords } from '../../platform/database/text.ts';
import { rowId } from '../../platform/database/values.ts';
import { type Api, deleted, idParams, inserted, modified } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { notFound } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { saveRedirect } from './edit-redirects.ts';
import { siteServedBy } from './live-pages.ts';
import { readAddress } from './old-address.ts';
import { redirectRows, redirectViews } from './redirect-view.ts';

/** A whole link that is pasted into the search finds the redirect of its path. */
function searchWords(q: string): string {
  return URL.canParse(q) ? readAddress(new URL(q).pathname).path.replaceAll('\0', '') : q;
}

export function redirectRoutes(api: Api, shop: Shop): void {
  const { db } = shop;
  const config = needs('redirects.edit');

  api.get(
    '/redirects',
    {
      config,
      schema: {
        summary: 'List the old addresses, and where they lead',
        querystring: listQuery(['from', 'createdAt'], redirectFilterSchema),
        response: { 200: z.array(redirectSchema) },
      },
    },
    (request, reply) => {
      const { q, source } = request.query.filter ?? {};
      let rows = redirectRows(db);
      if (source) rows = rows.where('source', '=', source);
      if (q) {
        const parts = db
          .selectFrom('parts')
          .select('parts.id')
          .where(holdsWords('parts.slug', searchWords(q)));
        rows = rows.where((row) =>
          row.or([holdsWords('search_text', searchWords(q)), row('part_id', 'in', parts)]),
        );
      }
      return sendList(reply, request.query, {
        table: 'redirects',
        rows,
        sorts: { from: 'address_key', createdAt: 'id' },
        direction: 'desc',
        view: (page) => redirectViews(siteServedBy(api, shop), page),
      });
    },
  );

  api.post(
    '/redirects',
    {
      config,
      schema: {
        summary: 'Add a redirect',
        description: 'It is not used while the shop has a page at `from`.',
        body: redirectFieldsSchema,
        response: { 200: insertedSchema },
      },
    },
    async ({ body }) => inserted(await saveRedirect(siteServedBy(api, shop), body)),
  );

  api.put(
    '/redirects/:id',
    {
      config,
      schema: {
        summary: 'Change a redirect',
        params: idParams,
        body: redirectFieldsSchema,
        response: { 200: modifiedSchema },
      },
    },
    async ({ params, body }) => {
      await saveRedirect(siteServedBy(api, shop), body, rowId(params.id));
      return modified(1);
    },
  );

  api.delete(
    '/redirects/:id',
    { config, schema: { summary: 'Delete a redirect', params: idParams, response: { 200: deletedSchema } } },
    async ({ params }) => {
      const gone = await db
        .deleteFrom('redirects')
        .where('id', '=', rowId(params.id))
        .executeTakeFirstOrThrow();
      if (!gone.numDeletedRows) throw notFound('redirect');
      return deleted(1);
    },
  );
}
