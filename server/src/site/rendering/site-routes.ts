import { BUILT_ORIGIN } from '@motorcycle-parts/shared/site/rendering/renderer';
import {
  previewSchema,
  siteSchema,
  siteStatusSchema,
} from '@motorcycle-parts/shared/site/rendering/site-schemas';
import { z } from 'zod';
import { ANYONE, needs } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import { readSite } from './read-site.ts';
import { readyPages } from './ready-pages.ts';
import { renderProblem } from './render-failures.ts';
import { loadRenderer } from './renderer.ts';

export function siteRoutes(api: Api, shop: Shop): void {
  api.get(
    '/site',
    {
      config: ANYONE,
      schema: { summary: 'What the pages are rendered from', response: { 200: siteSchema } },
    },
    () => readyPages(shop).site,
  );

  api.get(
    '/site/status',
    {
      config: needs('settings.change'),
      schema: {
        summary: 'Whether every instance could render the pages',
        response: { 200: siteStatusSchema },
      },
    },
    async () => ({ problem: await renderProblem(shop.db) }),
  );

  api.post(
    '/site/preview',
    {
      config: needs('settings.change'),
      schema: {
        summary: 'Render a page with changes that are not saved',
        body: previewSchema,
        response: { 200: z.object({ html: z.string() }) },
      },
    },
    async ({ body: { path = '/', settings, page } }) => {
      const locals = { site: await readSite(shop.db, { unsaved: settings }), draft: page };
      const html = await (await loadRenderer()).renderPreview(page ? '/pages/draft' : path, locals);
      return { html: html.replaceAll(BUILT_ORIGIN, shop.url) };
    },
  );
}
