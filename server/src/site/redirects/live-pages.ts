import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** Says whether the shop itself has a page at an address, in which case no redirect from there is used. */
export type IsLive = (address: string) => Promise<boolean>;

// The value is a secret of this process, so that no visitor's request can pass for a probe.
const PROBE = { 'x-probe': randomUUID() };

export function isProbe(request: FastifyRequest): boolean {
  return request.headers['x-probe'] === PROBE['x-probe'];
}

/** Asks the app itself, so that no list of the shop's pages has to be kept up to date here. */
export function livePagesOf(app: FastifyInstance): IsLive {
  return async (address) => {
    const { pathname, search } = new URL(`http://shop.invalid${address}`);
    if (!app.findRoute({ method: 'GET', url: pathname })) return false;
    const { statusCode } = await app.inject({ method: 'HEAD', url: pathname + search, headers: PROBE });
    return statusCode !== 404 && statusCode !== 400;
  };
}
