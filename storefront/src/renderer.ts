import { setLocale } from '@motorcycle-parts/shared/platform/locale/locale';
import { BUILT_ORIGIN, type Locals, type Renderer } from '@motorcycle-parts/shared/site/rendering/renderer';
import { freshSite } from '@motorcycle-parts/shared/site/rendering/site';
import type { SSRManifest } from 'astro';
import { App as Pages } from 'astro/app';
import { BIKE_COOKIE } from './catalogue/garage/garage-storage.ts';
import { OWN_PRICES_COOKIE } from './catalogue/prices/own-prices.ts';
import { VIEW } from './catalogue/search/list-view.ts';

/** The pages that are the same for every visitor, and so are served ready-made. */
const STATIC_PAGES = [
  'index',
  'blogs',
  'portfolio',
  '404',
  '500',
  'purchase',
  'basket',
  'order-pad',
  'checkout',
  'guest',
  'quote',
  'dashboard',
  'login',
  'signup',
  'forgot-password',
  'reset-password',
  'verify-email',
  'withdraw',
  'ask',
  'trade',
];

/** The entry of the build's server half, which the shop's server imports. */
export function createExports(manifest: SSRManifest): Renderer {
  const pages = new Pages(manifest, false);

  async function renderOne(path: string, locals: Locals): Promise<string> {
    const response = await pages.render(new Request(BUILT_ORIGIN + path), { locals });
    const expected = Number(/^\/(\d+)$/.exec(path)?.[1] ?? 200);
    const html = await response.text();
    if (response.status !== expected || !html) throw new Error(`${path} could not be rendered`);
    return html;
  }

  return {
    cookies: [BIKE_COOKIE, OWN_PRICES_COOKIE, VIEW],
    renderPreview: renderOne,

    render(request, locals) {
      setLocale(locals.site.locale);
      return pages.render(request, { locals });
    },

    async renderAll(site = freshSite()) {
      setLocale(site.locale);
      const files: Record<string, string> = {};
      for (const name of STATIC_PAGES)
        files[`${name}.html`] = await renderOne(name === 'index' ? '/' : `/${name}`, { site });
      return files;
    },
  };
}
