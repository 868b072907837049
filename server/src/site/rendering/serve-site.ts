import fastifyStatic from '@fastify/static';
import { DASHBOARD_ROUTES, GUEST_ROUTES } from '@motorcycle-parts/shared/people/users/dashboard-routes';
import { TRADE_PAGE } from '@motorcycle-parts/shared/selling/trade/trade-wording';
import { WITHDRAW_PAGE } from '@motorcycle-parts/shared/selling/withdrawals/withdrawal-wording';
import type { FastifyInstance, RouteHandlerMethod } from 'fastify';
import { pictureRoutes } from '../../catalogue/images/picture-routes.ts';
import type { Shop } from '../../platform/shop.ts';
import { answerOldAddress } from '../redirects/answer-old-address.ts';
import { brandPictureRoutes } from './brand-pictures.ts';
import { BACKOFFICE, builtFiles, builtPages, STOREFRONT } from './built-files.ts';
import { BACKOFFICE_POLICY, inlineCodeOf, policyHeader } from './content-policy.ts';
import { onDemandRoutes } from './on-demand-routes.ts';
import { openSite, readyPages } from './ready-pages.ts';
import { servicePolicies } from './service-policies.ts';
import { sitemapRoutes } from './sitemap-routes.ts';
import { staticPage } from './static-page.ts';

const FOR_GOOD = 'public, max-age=31536000, immutable';
const FOR_A_DAY = 'public, max-age=86400';
const ERROR_PAGES = /^\d+\.html$/;

/** Serves a built app's files other than its pages. The files of a folder share a route, as there are so many. */
function assetRoutes(app: FastifyInstance, prefix: string, root: string, hashedFolder: string): void {
  const files = new Set(builtFiles(root).filter((file) => !file.endsWith('.html')));
  const starts = new Set([`${hashedFolder}/`, ...[...files].map((file) => file.replace(/\/.*/, '/'))]);
  for (const start of starts) {
    const caching = start === `${hashedFolder}/` ? FOR_GOOD : FOR_A_DAY;
    const path = `${prefix}/${start}${start.endsWith('/') ? '*' : ''}`;
    app.get<{ Params: { '*'?: string } }>(path, (request, reply) => {
      const file = start + (request.params['*'] ?? '');
      return files.has(file)
        ? reply.header('cache-control', caching).sendFile(file, root)
        : reply.callNotFound();
    });
  }
}

function pathsOf(file: string): string[] {
  const path = file === 'index.html' ? '/' : `/${file.replace(/\.html$/, '')}`;
  if (path === '/guest') return GUEST_ROUTES.map((route) => `${path}/${route}`);
  const nested = path === '/dashboard' ? Object.values(DASHBOARD_ROUTES) : [];
  return [path, ...nested.map((route) => `${path}/${route}`)];
}

function isOff(shop: Shop, path: string): boolean {
  const { portfolio, withdrawalForm, tradeAccounts } = readyPages(shop).site;
  const isOn = {
    '/portfolio': portfolio,
    [WITHDRAW_PAGE.path]: withdrawalForm,
    [TRADE_PAGE.path]: tradeAccounts,
  };
  return isOn[path] === false;
}

function storefrontRoutes(app: FastifyInstance, shop: Shop): void {
  assetRoutes(app, '', STOREFRONT, '_astro');
  for (const file of Object.keys(builtPages())) {
    if (ERROR_PAGES.test(file)) continue;
    for (const path of pathsOf(file)) {
      const send = staticPage(shop, file, ...servicePolicies(shop, path));
      app.get(path, (_request, reply) => (isOff(shop, path) ? reply.callNotFound() : send(reply)));
    }
  }
}

function backofficeRoutes(app: FastifyInstance): void {
  assetRoutes(app, '/admin', BACKOFFICE, 'assets');
  // A preview of the storefront runs in a frame that inherits this policy, so it needs Astro's loader.
  const loader = { 'script-src': inlineCodeOf(builtPages()['index.html'] ?? '')['script-src'] ?? [] };
  const policy = policyHeader(BACKOFFICE_POLICY, loader);
  const headers = { 'content-security-policy': policy, 'cache-control': 'no-cache' };
  const index: RouteHandlerMethod = (_request, reply) =>
    reply.headers(headers).sendFile('index.html', BACKOFFICE);
  app.get('/admin', index);
  app.get('/admin/*', index);
}

/** Serves the two built apps and the uploaded pictures. */
export async function serveSite(app: FastifyInstance, shop: Shop): Promise<void> {
  await openSite(shop);
  await app.register(fastifyStatic, { serve: false, preCompressed: true, cacheControl: false });
  const notFound = staticPage(shop, '404.html');
  app.setNotFoundHandler(async (request, reply) =>
    (await answerOldAddress(shop, request, reply)) ? reply : notFound(reply, 404),
  );
  storefrontRoutes(app, shop);
  onDemandRoutes(app, shop);
  brandPictureRoutes(app, shop);
  sitemapRoutes(app, shop);
  backofficeRoutes(app);
  pictureRoutes(app, shop, FOR_GOOD);
}
