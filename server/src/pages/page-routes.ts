import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/users/dashboard-routes';
import type { FastifyInstance, RouteHandlerMethod } from 'fastify';
import { imageFolder } from '../images/disk-image-store.ts';
import type { Shop } from '../shop.ts';
import { BACKOFFICE, builtFiles, STOREFRONT } from './built-files.ts';
import { BACKOFFICE_POLICY, inlineCodeOf, policyHeader } from './content-policy.ts';
import { onDemandRoutes } from './on-demand-routes.ts';
import { servicePolicies } from './service-policies.ts';
import { sitemapRoutes } from './sitemap-routes.ts';

const FOR_GOOD = 'public, max-age=31536000, immutable';
const NOT_FOUND = '404.html';
const HASHED_FOLDERS = /^(_astro|assets)\//;

function asset(root: string, file: string): RouteHandlerMethod {
  const cache = HASHED_FOLDERS.test(file) ? FOR_GOOD : 'public, max-age=86400';
  return (_request, reply) => reply.header('cache-control', cache).sendFile(file, root);
}

function pageHeaders(policy: string): Record<string, string> {
  return { 'content-security-policy': policy, 'cache-control': 'no-cache' };
}

function page(root: string, file: string, policy: string): RouteHandlerMethod {
  const headers = pageHeaders(policy);
  return (_request, reply) => reply.headers(headers).sendFile(file, root);
}

function pathsOf(file: string): string[] {
  const path = file === 'index.html' ? '/' : `/${file.replace(/\.html$/, '')}`;
  const nested = path === '/dashboard' ? Object.values(DASHBOARD_ROUTES) : [];
  return [path, ...nested.map((route) => `${path}/${route}`)];
}

function storefrontRoutes(app: FastifyInstance, shop: Shop): void {
  for (const file of builtFiles(STOREFRONT)) {
    if (!file.endsWith('.html')) {
      app.get(`/${file}`, asset(STOREFRONT, file));
      continue;
    }
    if (file === NOT_FOUND) continue;
    const inline = inlineCodeOf(readFileSync(join(STOREFRONT, file), 'utf8'));
    for (const path of pathsOf(file)) {
      app.get(path, page(STOREFRONT, file, policyHeader(inline, ...servicePolicies(shop, path))));
    }
  }
}

function builtPage(name: string): string | undefined {
  const file = join(STOREFRONT, name);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

function notFoundPage(): RouteHandlerMethod {
  const html = builtPage(NOT_FOUND) ?? 'Not found';
  const headers = pageHeaders(policyHeader(inlineCodeOf(html)));
  return (_request, reply) => reply.code(404).headers(headers).type('text/html; charset=utf-8').send(html);
}

function backofficeRoutes(app: FastifyInstance): void {
  for (const file of builtFiles(BACKOFFICE)) {
    if (file !== 'index.html') app.get(`/admin/${file}`, asset(BACKOFFICE, file));
  }
  app.get('/admin/assets/*', (_request, reply) => reply.callNotFound());
  const index = page(BACKOFFICE, 'index.html', policyHeader(BACKOFFICE_POLICY));
  app.get('/admin', index);
  app.get('/admin/*', index);
}

/** Serves the two built apps and the uploaded pictures. */
export async function pageRoutes(app: FastifyInstance, shop: Shop): Promise<void> {
  await app.register(fastifyStatic, { serve: false, preCompressed: true, cacheControl: false });
  app.setNotFoundHandler(notFoundPage());
  storefrontRoutes(app, shop);
  // The catalogue's only inline code is Astro's loader for `client:idle`, which the built home page has too.
  onDemandRoutes(app, shop, policyHeader(inlineCodeOf(builtPage('index.html') ?? '')));
  sitemapRoutes(app, shop);
  backofficeRoutes(app);
  app.get<{ Params: { file: string } }>('/images/:file', (request, reply) => {
    const { file } = request.params;
    if (!/^[0-9a-f]{32}-\d{1,4}\.webp$/.test(file)) return reply.callNotFound();
    return reply.header('cache-control', FOR_GOOD).sendFile(file, imageFolder(shop.config));
  });
}
