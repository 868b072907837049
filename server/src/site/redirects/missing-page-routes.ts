import { deletedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { line } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { missingPageSchema } from '@motorcycle-parts/shared/site/redirects/redirect-schemas';
import { z } from 'zod';
import { needs } from '../../people/roles/access.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import { holdsWords } from '../../platform/database/text.ts';
import { rowId } from '../../platform/database/values.ts';
import { type Api, deleted, idParams } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { notFound } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { follow, stepFrom } from './follow-redirects.ts';
import { type Site, siteServedBy } from './live-pages.ts';
import { saveMissingPages } from './missing-pages.ts';

/** Takes the addresses off the list that have got a redirect since they were asked for. */
async function forgetRedirected(site: Site): Promise<void> {
  const { db } = site;
  const redirected: number[] = [];
  for (const { id, address } of await db.selectFrom('missing_pages').selectAll().execute()) {
    const step = await stepFrom(site, address);
    if (step && (await follow(site, step))) redirected.push(id);
  }
  if (redirected.length > 0)
    await db
      .deleteFrom('missing_pages')
      .where(isAmong(db, 'id', redirected))
      .execute();
}

export function missingPageRoutes(api: Api, shop: Shop): void {
  const { db } = shop;
  const config = needs('redirects.edit');

  api.get(
    '/missing-pages',
    {
      config,
      schema: {
        summary: 'The addresses that were most often answered with a 404',
        querystring: listQuery(
          ['count', 'address', 'seenAt'],
          z.strictObject({ q: line(LIMITS.search).optional() }),
        ),
        response: { 200: z.array(missingPageSchema) },
      },
    },
    async (request, reply) => {
      await saveMissingPages(shop);
      await forgetRedirected(siteServedBy(api, shop));
      return sendList(reply, request.query, {
        table: 'missing_pages',
        rows: db
          .selectFrom('missing_pages')
          .selectAll()
          .where(holdsWords('search_text', request.query.filter?.q ?? '')),
        sorts: { count: 'count', address: 'address', seenAt: 'seen_at' },
        direction: 'desc',
        view: (rows) =>
          rows.map(({ id, address, count, seen_at }) => ({
            _id: String(id),
            address,
            count,
            seenAt: seen_at,
          })),
      });
    },
  );

  api.delete(
    '/missing-pages/:id',
    {
      config,
      schema: {
        summary: 'Dismiss an address that was not found',
        params: idParams,
        response: { 200: deletedSchema },
      },
    },
    async ({ params }) => {
      const gone = await db
        .deleteFrom('missing_pages')
        .where('id', '=', rowId(params.id))
        .executeTakeFirstOrThrow();
      if (!gone.numDeletedRows) throw notFound('address');
      return deleted(1);
    },
  );
}
