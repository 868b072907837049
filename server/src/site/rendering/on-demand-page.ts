import { API_ROOT } from '@motorcycle-parts/shared/platform/api/client';
import type { FastifyRequest } from 'fastify';
import { COUNTED_HEADER } from '../../catalogue/search/misses.ts';
import type { Shop } from '../../platform/shop.ts';
import { FOR_EVERYONE, type PackedPage, packPage } from './packed-page.ts';
import { type Answer, type CallApi, cachedPage } from './page-cache.ts';
import { readyPages } from './ready-pages.ts';
import { loadRenderer } from './renderer.ts';
import { pagePolicy } from './static-page.ts';

/** Browsers must ask again even after a permanent redirect, because a renamed part can get its old name back. */
const FOR_HER_ALONE = 'private, no-cache';

function cookiesNamed(names: string[], { headers }: FastifyRequest): string {
  const cookies = (headers.cookie ?? '').split(';').map((cookie) => cookie.trim());
  return cookies.filter((cookie) => names.some((name) => cookie.startsWith(`${name}=`))).join('; ');
}

/** The call has no token, so it gets what anyone would. It keeps her IP address, for rate limits. */
async function callAsVisitor({ server, ip }: FastifyRequest, path: string): Promise<Answer> {
  const { statusCode, headers, body } = await server.inject({ url: API_ROOT + path, remoteAddress: ip });
  return { status: statusCode, body, hasEffect: COUNTED_HEADER in headers };
}

/**
 * Makes the pages that Astro renders on demand. Astro is given the shop's own origin, the address and the cookies that
 * pages read, and nothing else of the caller's. These are also the key in the cache, so nobody gets another's page.
 */
export function onDemandPage(shop: Shop): (path: string, request: FastifyRequest) => Promise<PackedPage> {
  // These pages need only Astro's loader for `client:idle`, which the home page has too.
  const policy = pagePolicy(shop, 'index.html');

  return async (path, request) => {
    const renderer = await loadRenderer();
    const search = /\?.*/.exec(request.url)?.[0] ?? '';
    const cookie = cookiesNamed(renderer.cookies, request);

    async function render(ask: CallApi): Promise<PackedPage> {
      const answers: Answer[] = [];
      async function callApi(call: string): Promise<Answer> {
        const answer = await ask(call);
        answers.push(answer);
        return answer;
      }
      const address = Object.assign(new URL(path, shop.url), { search });
      const locals = { site: readyPages(shop).site, callApi };
      const response = await renderer.render(new Request(address, { headers: { cookie } }), locals);
      if (response.status >= 500) {
        const failedCall = answers.find(({ status }) => status >= 500)?.status;
        if (!failedCall) request.log.error({ req: request }, 'A page could not be rendered');
        return packPage(failedCall ?? 500, Buffer.alloc(0), {});
      }
      const location = response.headers.get('location');
      const remembered = response.headers.getSetCookie();
      const isHers = cookie !== '' || remembered.length > 0 || answers.some(({ hasEffect }) => hasEffect);
      return packPage(response.status, Buffer.from(await response.arrayBuffer()), {
        'content-security-policy': policy(),
        'cache-control': response.status === 200 && !isHers ? FOR_EVERYONE : FOR_HER_ALONE,
        vary: 'cookie, accept-encoding',
        ...(remembered.length > 0 && { 'set-cookie': remembered }),
        ...(location && { location }),
      });
    }

    const key = [shop.url, path, search, cookie].join('\n');
    return cachedPage(shop, { key, callApi: (call) => callAsVisitor(request, call), render });
  };
}
