import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Shop } from '../../platform/shop.ts';

/** The shop, as redirects see it. */
export interface Site extends Pick<Shop, 'db' | 'url'> {
  /** Whether the shop itself has a page at this path, in which case no redirect from there is used. */
  isLive(address: string): Promise<boolean>;
}

// The value is a secret of this process, so that no visitor's request can pass for a probe.
const PROBE = { 'x-probe': randomUUID() };

export function isProbe(request: FastifyRequest): boolean {
  return request.headers['x-probe'] === PROBE['x-probe'];
}

/** Asks the app itself what is live, so that no list of the shop's pages has to be kept up to date here. */
export function siteServedBy(app: FastifyInstance, { db, url }: Shop): Site {
  async function isLive(address: string): Promise<boolean> {
    const { pathname } = new URL(`http://shop.invalid${address}`);
    if (!app.findRoute({ method: 'GET', url: pathname })) return false;
    const { statusCode } = await app.inject({ method: 'HEAD', url: pathname, headers: PROBE });
    return statusCode !== 404 && statusCode !== 400;
  }
  return { db, url, isLive };
}
