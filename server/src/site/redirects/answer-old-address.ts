import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Shop } from '../../platform/shop.ts';
import { follow, stepFrom } from './follow-redirects.ts';
import { isProbe, siteServedBy } from './live-pages.ts';
import { countMissingPage } from './missing-pages.ts';
import { campaignOf, readAddress } from './old-address.ts';

/** Beyond this, an address is not looked up. */
const LONGEST_ADDRESS = 2000;

/** Only campaign parameters come from the visitor, so she cannot choose where a redirect leads. */
function locationOf(target: string, asked: string): string {
  const isOwn = target.startsWith('/');
  const url = new URL(isOwn ? `http://shop.invalid${target}` : target);
  for (const [name, value] of campaignOf(readAddress(asked))) url.searchParams.set(name, value);
  // A browser would take a path that starts with two slashes for another site.
  return isOwn ? url.href.slice(url.origin.length).replace(/^\/+/, '/') : url.href;
}

/** For a request that has no page: sends its redirect and gives true, or counts it as a 404. */
export async function answerOldAddress(
  shop: Shop,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<boolean> {
  const { method, url } = request;
  if (!['GET', 'HEAD'].includes(method) || url.length > LONGEST_ADDRESS || isProbe(request)) return false;
  const site = siteServedBy(request.server, shop);
  const step = await stepFrom(site, url);
  const destination = step && (await follow(site, step));
  if (!destination) {
    countMissingPage(shop.db, url);
    return false;
  }
  // Browsers must ask again, because the owner may change the redirect or put a page at its address.
  reply.header('cache-control', 'no-cache');
  reply.redirect(locationOf(destination.address, url), destination.permanent ? 301 : 302);
  return true;
}
