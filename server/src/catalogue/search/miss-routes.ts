import {
  SEARCH_MISS_SORTS,
  searchMissSchema,
} from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { deletedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { line } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { z } from 'zod';
import { needs } from '../../people/roles/access.ts';
import { holdsWords } from '../../platform/database/text.ts';
import { rowId } from '../../platform/database/values.ts';
import { type Api, deleted, idParams } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { notFound } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';

export function missRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/search-misses',
    {
      config: needs('parts.edit'),
      schema: {
        summary: 'Searches that found nothing',
        querystring: listQuery(SEARCH_MISS_SORTS, z.strictObject({ q: line(LIMITS.search).optional() })),
        response: { 200: z.array(searchMissSchema) },
      },
    },
    (request, reply) =>
      sendList(reply, request.query, {
        table: 'search_misses',
        rows: db
          .selectFrom('search_misses')
          .selectAll()
          .where(holdsWords('query_key', keyOf(request.query.filter?.q ?? ''))),
        sorts: { count: 'count', query: 'query_key', searchedAt: 'searched_at' },
        direction: 'desc',
        view: (rows) =>
          rows.map(({ id, query, count, searched_at }) => ({
            _id: String(id),
            query,
            count,
            searchedAt: searched_at,
          })),
      }),
  );

  api.delete(
    '/search-misses/:id',
    {
      config: needs('parts.edit'),
      schema: {
        summary: 'Dismiss a search that found nothing',
        params: idParams,
        response: { 200: deletedSchema },
      },
    },
    async (request) => {
      const { numDeletedRows } = await db
        .deleteFrom('search_misses')
        .where('id', '=', rowId(request.params.id))
        .executeTakeFirstOrThrow();
      if (!numDeletedRows) throw notFound('search');
      return deleted(1);
    },
  );
}
