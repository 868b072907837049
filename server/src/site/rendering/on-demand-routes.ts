import { existsSync } from 'node:fs';
import { BIKES_ADDRESS } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { POLICIES } from '@motorcycle-parts/shared/site/pages/page-address';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Shop } from '../../platform/shop.ts';
import { hasTerms } from '../pages/find-pages.ts';
import { answerOldAddress } from '../redirects/answer-old-address.ts';
import { stepsAt } from '../redirects/follow-redirects.ts';
import { RENDERER } from './built-files.ts';
import { onDemandPage } from './on-demand-page.ts';
import { sendPacked } from './packed-page.ts';
import { staticPage } from './static-page.ts';

const SLUG_OR_ID = /^[\p{L}\p{M}\p{N}_-]{1,200}$/u;
/** A make or model as its slug, or as someone might type it. It has a letter, a digit or a plus. */
const BIKE_NAME = /^(?=.*[\p{L}\p{M}\p{N}+])[\p{L}\p{M}\p{N} _+().,'&!-]{1,600}$/u;

/** An owner may keep her terms elsewhere, and lead there from /terms. That works until she writes this page. */
async function isRedirected({ db }: Shop, path: string): Promise<boolean> {
  return path === '/terms' && !(await hasTerms(db)) && (await stepsAt(db, [path])).size > 0;
}

/** The catalogue and the owner's pages. These are the only paths that reach Astro. */
export function onDemandRoutes(app: FastifyInstance, shop: Shop): void {
  if (!existsSync(RENDERER)) return;
  const failure = staticPage(shop, '500.html');
  const pageAt = onDemandPage(shop);

  async function send(path: string, request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    if (await isRedirected(shop, path)) return reply.callNotFound();
    const page = await pageAt(path, request);
    if (page.status >= 500) return failure(reply, page.status);
    if (page.status === 404) {
      // A bike that has no page gets a 404 of its own, which offers the bikes and years that have one.
      if (!path.startsWith(BIKES_ADDRESS)) return reply.callNotFound();
      if (await answerOldAddress(shop, request, reply)) return reply;
    }
    return sendPacked(reply, page);
  }

  for (const path of ['/parts', '/categories', ...Object.keys(POLICIES).map((name) => `/${name}`)])
    app.get(path, (request, reply) => send(path, request, reply));
  app.get<{ Params: { '*': string } }>('/categories/*', (request, reply) => {
    const slugs = request.params['*'].replace(/\/$/, '').split('/');
    const isAddress = slugs.length <= LIMITS.categoryLevels && slugs.every((slug) => SLUG_OR_ID.test(slug));
    return isAddress ? send(`/categories/${slugs.join('/')}`, request, reply) : reply.callNotFound();
  });
  app.get(BIKES_ADDRESS, (request, reply) => send(BIKES_ADDRESS, request, reply));
  app.get<{ Params: { '*': string } }>(`${BIKES_ADDRESS}/*`, (request, reply) => {
    const names = request.params['*'].replace(/\/$/, '').split('/');
    const isAddress = names.length <= 2 && names.every((name) => BIKE_NAME.test(name));
    const path = [BIKES_ADDRESS, ...names.map(encodeURIComponent)].join('/');
    return isAddress ? send(path, request, reply) : reply.callNotFound();
  });
  for (const folder of ['/parts', '/diagrams', '/pages', '/blogs']) {
    app.get<{ Params: { slug: string } }>(`${folder}/:slug`, (request, reply) => {
      const { slug } = request.params;
      return SLUG_OR_ID.test(slug) ? send(`${folder}/${slug}`, request, reply) : reply.callNotFound();
    });
  }
}
