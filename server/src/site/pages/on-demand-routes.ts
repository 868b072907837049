import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { API_ROOT } from '@motorcycle-parts/shared/platform/api/client';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Shop } from '../../platform/shop.ts';
import { RENDERER } from './built-files.ts';
import { sendPage, staticPage } from './send-page.ts';

/** What the storefront's build exports. */
interface Renderer {
  render(request: Request, locals: { callApi(path: string): Promise<Response> }): Promise<Response>;
}

const SLUG_OR_ID = /^[\p{L}\p{M}\p{N}-]{1,200}$/u;

let renderer: Promise<Renderer> | undefined;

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

  // The renderer is loaded on the first visit, so that the shop starts without loading Astro and React.
  renderer ??= import(pathToFileURL(RENDERER).href);
  const response = await (await renderer).render(requestFor(shop, path, request), { callApi });
  if (response.status < 500) return response;
  if (!failedCall) request.log.error({ req: request }, 'A page could not be rendered');
  return new Response(null, { status: failedCall ?? 500 });
}

/** The public catalogue. These are the only paths that reach Astro. */
export function onDemandRoutes(app: FastifyInstance, shop: Shop, policy: string): void {
  if (!existsSync(RENDERER)) return;
  const failure = staticPage(shop, '500.html');

  async function send(path: string, request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const response = await render(shop, path, request);
    if (response.status >= 500) return failure(reply, response.status);
    const location = response.headers.get('location');
    // Browsers must ask again even after a permanent redirect, because a renamed part can get its old name
    // back.
    reply.headers({ 'cache-control': 'private, no-cache', vary: 'cookie' });
    if (location) return reply.redirect(location, response.status);
    const html = await response.text();
    return html ? sendPage(reply, response.status, html, policy) : reply.callNotFound();
  }

  app.get('/parts', (request, reply) => send('/parts', request, reply));
  app.get<{ Params: { slug: string } }>('/parts/:slug', (request, reply) => {
    const { slug } = request.params;
    return SLUG_OR_ID.test(slug) ? send(`/parts/${slug}`, request, reply) : reply.callNotFound();
  });
}
