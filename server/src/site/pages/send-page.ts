import { createHash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import type { Policy } from '../../platform/http/security-headers.ts';
import type { Shop } from '../../platform/shop.ts';
import { BUILT_ORIGIN, builtPage } from './built-files.ts';
import { inlineCodeOf, policyHeader } from './content-policy.ts';

export type PageSender = (reply: FastifyReply, status?: number) => FastifyReply;

export function sendPage(reply: FastifyReply, status: number, html: string, policy: string): FastifyReply {
  const etag = `W/"${createHash('sha256').update(html).digest('base64url')}"`;
  reply.headers({ 'content-security-policy': policy, etag });
  if (status === 200 && reply.request.headers['if-none-match']?.includes(etag)) return reply.code(304).send();
  return reply.code(status).type('text/html; charset=utf-8').send(html);
}

/**
 * A page of the built storefront. `shop.url` is read for each request, as the port may not be known before
 * listening.
 */
export function staticPage(shop: Pick<Shop, 'url'>, file: string, ...services: Policy[]): PageSender {
  const html = builtPage(file) ?? 'The storefront has not been built.';
  const policy = policyHeader(inlineCodeOf(html), ...services);
  return (reply, status = 200) =>
    sendPage(
      reply.header('cache-control', 'no-cache'),
      status,
      html.replaceAll(BUILT_ORIGIN, shop.url),
      policy,
    );
}
