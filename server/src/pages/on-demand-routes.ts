import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { API_ROOT } from '@motorcycle-parts/shared/api/client';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../http/refusal.ts';
import type { Shop } from '../shop.ts';
import { RENDERER } from './built-files.ts';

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

async function render(shop: Shop, path: string, request: FastifyRequest): Promise<Response> {
  let failure: Error = new Error(`The page ${path} could not be rendered`);

  async function callApi(call: string): Promise<Response> {
    // Under the visitor's address, so that rate limits count each visitor apart.
    const answer = await request.server.inject({ url: API_ROOT + call, remoteAddress: request.ip });
    if (answer.statusCode >= 500) {
      const { code, message } = answer.json<{ code: string; message: string }>();
      failure = new Refusal(answer.statusCode, code, message);
    }
    return new Response(answer.body, { status: answer.statusCode });
  }

  // Loaded by the first visit, which keeps Astro and React out of the start.
  renderer ??= import(pathToFileURL(RENDERER).href);
  const response = await (await renderer).render(requestFor(shop, path, request), { callApi });
  if (response.status >= 500) throw failure;
  return response;
}

/** The public catalogue. These are the only paths that reach Astro. */
export function onDemandRoutes(app: FastifyInstance, shop: Shop, policy: string): void {
  if (!existsSync(RENDERER)) return;

  async function send(path: string, request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const response = await render(shop, path, request);
    const location = response.headers.get('location');
    // A part can take its old name back, so even a permanent redirect is checked each time.
    reply.headers({ 'cache-control': 'private, no-cache', vary: 'cookie' });
    if (location) return reply.redirect(location, response.status);
    const html = await response.text();
    if (!html) return reply.callNotFound();

    const etag = `W/"${createHash('sha256').update(html).digest('base64url')}"`;
    reply.headers({ 'content-security-policy': policy, etag });
    if (response.ok && request.headers['if-none-match']?.includes(etag)) return reply.code(304).send();
    return reply.code(response.status).type('text/html; charset=utf-8').send(html);
  }

  app.get('/parts', (request, reply) => send('/parts', request, reply));
  app.get<{ Params: { slug: string } }>('/parts/:slug', (request, reply) => {
    const { slug } = request.params;
    return SLUG_OR_ID.test(slug) ? send(`/parts/${slug}`, request, reply) : reply.callNotFound();
  });
}
