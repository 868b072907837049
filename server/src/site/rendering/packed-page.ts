import { hash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';

/** A page that is ready to be sent any number of times. */
export interface PackedPage {
  status: number;
  headers: Record<string, string | string[]> & { etag: string };
  gzipped: Buffer;
}

/** A CDN may keep the page for a second, and a browser must ask each time. */
export const FOR_EVERYONE = 'public, max-age=0, s-maxage=1, must-revalidate';

/** The default of 6 takes over twice as long, for pages that are 7% smaller. */
const GZIP_LEVEL = 3;

export function packPage(
  status: number,
  html: Buffer,
  headers: Record<string, string | string[]>,
): PackedPage {
  const etag = `W/"${hash('sha256', html, 'base64url')}"`;
  // The copy lets go of the rest of zlib's buffer, which a kept page would otherwise hold on to.
  const gzipped = Buffer.from(new Uint8Array(gzipSync(html, { level: GZIP_LEVEL })).buffer);
  return { status, headers: { ...headers, etag }, gzipped };
}

export function sendPacked(reply: FastifyReply, { status, headers, gzipped }: PackedPage): FastifyReply {
  const asked = reply.request.headers;
  reply.headers(headers);
  if (status === 200 && asked['if-none-match']?.includes(headers.etag)) return reply.code(304).send();
  reply.code(status).type('text/html; charset=utf-8');
  if (!negotiate(asked['accept-encoding'] ?? '', ['gzip'])) return reply.send(gunzipSync(gzipped));
  return reply.header('content-encoding', 'gzip').send(gzipped);
}
