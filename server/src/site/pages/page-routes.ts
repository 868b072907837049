import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import {
  newPageSchema,
  PAGE_SETTINGS,
  pageEditSchema,
  pageFilterSchema,
  pageSchema,
} from '@motorcycle-parts/shared/site/pages/page-schemas';
import { z } from 'zod';
import { ANYONE, can, needs, type Principal } from '../../people/roles/access.ts';
import { rowId } from '../../platform/database/values.ts';
import { type Api, deleted, idParams, inserted } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { allPages, type Pages, pageView, publicPages } from './find-pages.ts';
import type { PageRow } from './page-tables.ts';
import { addPage, changePage, deletePage } from './save-page.ts';

const SORTS = { title: 'title', date: 'day', updatedAt: 'updated_at' };
const EDITORS = needs('settings.change');

/** `render` makes the blog's page again, so that a change is on show when its answer comes. */
export function pageRoutes(api: Api, shop: Shop, render: (shop: Shop) => Promise<unknown>): void {
  const { db } = shop;

  async function seenBy(principal: Principal): Promise<Pages> {
    const { blog } = await readShopSettings(db, PAGE_SETTINGS);
    return can(principal, 'settings.change') ? allPages(db) : publicPages(db, blog);
  }

  api.get(
    '/pages',
    {
      config: ANYONE,
      schema: {
        summary: 'List pages and articles. Only admins see drafts',
        querystring: listQuery(['title', 'date', 'updatedAt'], pageFilterSchema),
        response: { 200: z.array(pageSchema) },
      },
    },
    async ({ query, principal }, reply) => {
      const { kind, slug } = query.filter ?? {};
      let rows = await seenBy(principal);
      if (kind) rows = rows.where('kind', 'in', [kind].flat());
      if (slug !== undefined) rows = rows.where('slug', '=', slug);
      const view = (page: PageRow[]): unknown[] => page.map(pageView);
      return sendList(reply, query, { table: 'pages', rows, sorts: SORTS, direction: 'asc', view });
    },
  );

  api.get(
    '/pages/:id',
    {
      config: ANYONE,
      schema: { summary: 'A page or article', params: idParams, response: { 200: pageSchema } },
    },
    async ({ params, principal }) => {
      const pages = await seenBy(principal);
      const row = await pages.where('id', '=', rowId(params.id)).executeTakeFirst();
      if (!row) throw notFound('page');
      return pageView(row);
    },
  );

  api.post(
    '/pages',
    {
      config: EDITORS,
      schema: { summary: 'Add a page or article', body: newPageSchema, response: { 200: insertedSchema } },
    },
    async ({ body }) => {
      const id = await addPage(db, body);
      await render(shop);
      return inserted(id);
    },
  );

  api.put(
    '/pages/:id',
    {
      config: EDITORS,
      schema: {
        summary: 'Change the fields of a page or article that are sent',
        params: idParams,
        body: pageEditSchema,
        response: { 200: pageSchema },
      },
    },
    async ({ params, body }) => {
      const row = await changePage(db, rowId(params.id), body);
      await render(shop);
      return pageView(row);
    },
  );

  api.delete(
    '/pages/:id',
    {
      config: EDITORS,
      schema: { summary: 'Delete a page or article', params: idParams, response: { 200: deletedSchema } },
    },
    async ({ params }) => {
      await deletePage(db, rowId(params.id));
      await render(shop);
      return deleted(1);
    },
  );
}
