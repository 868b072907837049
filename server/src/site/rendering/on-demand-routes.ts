import { existsSync } from 'node:fs';
import { BIKES_ADDRESS } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import { API_ROOT } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { POLICIES } from '@motorcycle-parts/shared/site/pages/page-address';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Shop } from '../../platform/shop.ts';
import { hasTerms } from '../pages/find-pages.ts';
import { answerOldAddress } from '../redirects/answer-old-address.ts';
import { stepsAt } from '../redirects/follow-redirects.ts';
import { RENDERER } from './built-files.ts';
import { readyPages } from './ready-pages.ts';
import { loadRenderer } from './renderer.ts';
import { pagePolicy, sendPage, staticPage } from './send-page.ts';

const SLUG_OR_ID = /^[\p{L}\p{M}\p{N}_-]{1,200}$/u;
/** A make or model as its slug, or as someone might type it. It has a letter, a digit or a plus. */
const BIKE_NAME = /^(?=.*[\p{L}\p{M}\p{N}+])[\p{L}\p{M}\p{N} _+().,'&!-]{1,600}$/u;

/** Astro is given the shop's own origin and the cookies, and no other header of the caller's. */
function requestFor(shop: Shop, path: string, { url, headers }: FastifyRequest): Request {
  const address = new URL(path, shop.url);
  address.search = /\?.*/.exec(url)?.[0] ?? '';
  return new Request(address, { headers: { cookie: headers.cookie ?? '' } });
}

/** When a call to the API fails, the page has that call's status. */
async function render(shop: Shop, path: string, request: FastifyRequest): Promise<Response> {
  let failedCall: number | undefined;

  async function callApi(call: string): Promise<Response> {
    // The call keeps the visitor's IP address, so that rate limits count each visitor apart.
    const answer = await request.server.inject({ url: API_ROOT + call, remoteAddress: request.ip });
    if (answer.statusCode >= 500) failedCall = answer.statusCode;
    const headers = { 'content-range': String(answer.headers['content-range'] ?? '') };
    return new Response(answer.body, { status: answer.statusCode, headers });
  }

  const locals = { site: readyPages(shop).site, callApi };
  const response = await (await loadRenderer()).render(requestFor(shop, path, request), locals);
  if (response.status < 500) return response;
  if (!failedCall) request.log.error({ req: request }, 'A page could not be rendered');
  return new Response(null, { status: failedCall ?? 500 });
}

/** An owner may keep her terms elsewhere, and lead there from /terms. That works until she writes this page. */
async function isRedirected({ db }: Shop, path: string): Promise<boolean> {
  return path === '/terms' && !(await hasTerms(db)) && (await stepsAt(db, [path])).size > 0;
}

/** The catalogue and the owner's pages. These are the only paths that reach Astro. */
export function onDemandRoutes(app: FastifyInstance, shop: Shop): void {
  if (!existsSync(RENDERER)) return;
  const failure = staticPage(shop, '500.html');
  // These pages need only Astro's loader for `client:idle`, which the home page has too.
  const policy = pagePolicy(shop, 'index.html');

  async function send(path: string, request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    if (await isRedirected(shop, path)) return reply.callNotFound();
    const response = await render(shop, path, request);
    if (response.status >= 500) return failure(reply, response.status);
    if (response.status === 404) {
      // A bike that has no page gets a 404 of its own, which offers the bikes and years that have one.
      if (!path.startsWith(BIKES_ADDRESS)) return reply.callNotFound();
      if (await answerOldAddress(shop, request, reply)) return reply;
    }
    const location = response.headers.get('location');
    // Browsers must ask again even after a permanent redirect, because a renamed part can get its old name
    // back.
    reply.headers({ 'cache-control': 'private, no-cache', vary: 'cookie' });
    reply.header('set-cookie', response.headers.getSetCookie());
    if (location) return reply.redirect(location, response.status);
    return sendPage(reply, response.status, await response.text(), policy());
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
