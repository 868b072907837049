import { BUILT_ORIGIN } from '@motorcycle-parts/shared/site/rendering/renderer';
import type { FastifyReply } from 'fastify';
import type { Policy } from '../../platform/http/security-headers.ts';
import type { Shop } from '../../platform/shop.ts';
import { builtPages } from './built-files.ts';
import { inlineCodeOf, policyHeader } from './content-policy.ts';
import { FOR_EVERYONE, type PackedPage, packPage, sendPacked } from './packed-page.ts';
import { cachedPage } from './page-cache.ts';
import { readyPages } from './ready-pages.ts';

export type PageSender = (reply: FastifyReply, status?: number) => Promise<FastifyReply>;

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
  // The same file has another policy at an address where an outside service may load.
  const name = `${file} ${JSON.stringify(services)}`;

  async function render(): Promise<PackedPage> {
    const html = readyPages(shop).pages[file] ?? 'The storefront has not been built.';
    return packPage(200, Buffer.from(html.replaceAll(BUILT_ORIGIN, shop.url)), {
      'content-security-policy': policy(),
      'cache-control': FOR_EVERYONE,
      vary: 'accept-encoding',
    });
  }

  return async (reply, status = 200) => {
    const page = await cachedPage(shop, { key: `${shop.url} ${name}`, render });
    if (status === 200) return sendPacked(reply, page);
    return sendPacked(reply, { ...page, status, headers: { ...page.headers, 'cache-control': 'no-cache' } });
  };
}
