import type { PartFilter } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import {
  PART_SORTS,
  partFilterSchema,
  partSchema,
} from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { partClassesSchema } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ANYONE, can, needs, requirePermission } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import { listQuery, rangeOf } from '../../platform/http/list-query.ts';
import { sendEverything, sendPage } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { WITH_BIKE } from '../fitment/bike-parameter.ts';
import { visibleParts } from '../parts/find-parts.ts';
import { partViews } from '../parts/part-view.ts';
import { readBuyersTerms } from '../parts/sale-terms.ts';
import { earlyList } from './early-list.ts';
import { pageJson } from './page-json.ts';
import { partClasses } from './part-classes.ts';
import { searchParts } from './search-parts.ts';

/** Only those who work in the shop may ask for hidden parts, or for sales that are yet to start. */
export function guardVisibility(
  request: FastifyRequest,
  { visibility = 'visible', sale }: PartFilter = {},
): void {
  if (visibility !== 'visible' || sale === 'planned') requirePermission(request.principal, 'stock.keep');
}

export function partListRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/parts',
    {
      config: ANYONE,
      schema: {
        summary: 'List parts',
        description:
          'Without a `sort`, a search or a bike filter gives the best matches first. Unlike `GET /search`, it cannot say that it loosened `q`, so it leaves out only fillers and words beside an exact number.',
        querystring: listQuery(PART_SORTS, partFilterSchema, WITH_BIKE),
        response: { 200: z.array(partSchema) },
      },
    },
    async (request, reply) => {
      const { query } = request;
      const buyer = request.principal.user;
      const seesStock = can(request.principal, 'stock.keep');
      guardVisibility(request, query.filter);
      if (!query.range && !query.sort && !query.filter) {
        const audience = { terms: await readBuyersTerms(db, buyer), seesStock, bike: query.bike };
        return sendEverything(reply, {
          table: 'parts',
          rows: visibleParts(db),
          direction: 'asc',
          view: (rows) => partViews(db, rows, audience),
        });
      }
      const range = rangeOf(query);
      const search = { ...query, range, buyer };
      const { parts, total } =
        (await earlyList(db, search, seesStock)) ?? (await searchParts(db, search, seesStock));
      return sendPage(reply, 'parts', pageJson(parts), { first: range[0], count: parts.length, total });
    },
  );

  api.get(
    '/parts/classes',
    {
      config: needs('stock.keep'),
      schema: {
        summary: 'The tax and shipping classes that parts have, with the number of parts in each',
        response: { 200: partClassesSchema },
      },
    },
    () => partClasses(db),
  );

  api.get(
    '/part-slugs',
    {
      config: ANYONE,
      schema: {
        summary: 'The slug of every visible part, for a sitemap',
        response: { 200: z.array(z.string()) },
      },
    },
    (_request, reply) =>
      sendEverything(reply, {
        table: 'parts',
        rows: visibleParts(db).clearSelect().select(['id', 'slug']),
        direction: 'asc',
        view: (rows) => rows.map(({ slug }) => slug),
      }),
  );
}
