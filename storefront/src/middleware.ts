import { setLocale } from '@motorcycle-parts/shared/platform/locale/locale';
import type { Locals as ServerLocals } from '@motorcycle-parts/shared/site/rendering/renderer';
import type { Site } from '@motorcycle-parts/shared/site/rendering/site-schemas';
import type { MiddlewareHandler } from 'astro';
import { read } from './platform/api/page-api.ts';

/** The shop's server hands each page the site. Astro's dev server has to ask for it. */
export const onRequest: MiddlewareHandler = async (context, next) => {
  if (import.meta.env.DEV) {
    context.locals.site = await read<Site>(context, '/site');
    setLocale(context.locals.site.locale);
  }
  return next();
};

declare global {
  namespace App {
    interface Locals extends ServerLocals {}
  }
}
