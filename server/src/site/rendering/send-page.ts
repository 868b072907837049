import { createHash } from 'node:crypto';
import { BUILT_ORIGIN } from '@motorcycle-parts/shared/site/rendering/renderer';
import type { FastifyReply } from 'fastify';
import type { Policy } from '../../platform/http/security-headers.ts';
import type { Shop } from '../../platform/shop.ts';
import { builtPages } from './built-files.ts';
import { inlineCodeOf, policyHeader } from './content-policy.ts';
import { readyPages } from './ready-pages.ts';

export type PageSender = (reply: FastifyReply, status?: number) => FastifyReply;

export function sendPage(reply: FastifyReply, status: number, html: string, policy: string): FastifyReply {
  const etag = `W/"${createHash('sha256').update(html).digest('base64url')}"`;
  reply.headers({ 'content-security-policy': policy, etag });
  if (status === 200 && reply.request.headers['if-none-match']?.includes(etag)) return reply.code(304).send();
  return reply.code(status).type('text/html; charset=utf-8').send(html);
}

/** The inline code that a page may run is taken from the build, which holds none of the owner's words. */
export function pagePolicy(shop: Shop, builtFile: string, ...services: Policy[]): () => string {
  let built: Policy | undefined;
  return () => {
    built ??= inlineCodeOf(builtPages()[builtFile] ?? '');
    return policyHeader(built, readyPages(shop).policy, ...services);
  };
}

/** A ready-made page. `shop.url` is read for each request, as the port may not be known before listening. */
export function staticPage(shop: Shop, file: string, ...services: Policy[]): PageSender {
  const policy = pagePolicy(shop, file, ...services);
  return (reply, status = 200) => {
    const html = readyPages(shop).pages[file] ?? 'The storefront has not been built.';
    reply.header('cache-control', 'no-cache');
    return sendPage(reply, status, html.replaceAll(BUILT_ORIGIN, shop.url), policy());
  };
}
