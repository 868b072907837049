import { Readable } from 'node:stream';
import {
  BIKES_ADDRESS,
  bikeAddress,
  makeAddress,
} from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import { pageAddress } from '@motorcycle-parts/shared/site/pages/page-address';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { readAllMakes } from '../../catalogue/bike-pages/bike-names.ts';
import { diagramSlugs } from '../../catalogue/diagrams/find-diagrams.ts';
import { visibleParts } from '../../catalogue/parts/find-parts.ts';
import { type CategoryNode, categoryTree } from '../../catalogue/search/category-tree.ts';
import { countOf } from '../../platform/database/count.ts';
import { inChunks } from '../../platform/database/in-chunks.ts';
import { readerOf } from '../../platform/database/reader.ts';
import type { Shop } from '../../platform/shop.ts';
import { publicPages } from '../pages/find-pages.ts';
import { readyPages } from './ready-pages.ts';

/** The most addresses that the protocol allows in one file. */
const PER_FILE = 50_000;
/** Crawlers are kept from private pages and from the endless combinations of filters, but may follow `?page=`. */
const CLOSED = [
  '/admin',
  '/dashboard',
  '/purchase',
  '/basket',
  '/guest/',
  '/quote?',
  '/ask?',
  '/parts?',
  '/parts/*?',
  '/categories/*?',
  '/diagrams/*?',
];
const FOR_AN_HOUR = 'public, max-age=3600';

function addressesIn(categories: CategoryNode[]): string[] {
  return categories.flatMap(({ address, children }) => [address.slice(1), ...addressesIn(children)]);
}

async function bikePaths({ db }: Shop): Promise<string[]> {
  const addresses = (await readAllMakes(db)).flatMap(({ make, models }) => [
    makeAddress(make),
    ...models.map((model) => bikeAddress({ make, model })),
  ]);
  return addresses.length > 0 ? [BIKES_ADDRESS, ...addresses].map((address) => address.slice(1)) : [];
}

/** Everything but the parts, which come after it. */
async function otherPaths(shop: Shop): Promise<string[]> {
  const { blog, articles, portfolio, hasTerms } = readyPages(shop).site;
  const pages = await publicPages(shop.db, blog)
    .clearSelect()
    .select(['kind', 'slug'])
    .orderBy('id')
    .execute();
  return [
    '',
    'parts',
    ...(articles.length > 0 ? ['blogs'] : []),
    ...(portfolio ? ['portfolio'] : []),
    ...pages.map((page) => pageAddress(page).slice(1)).filter((path) => hasTerms || path !== 'terms'),
    ...addressesIn(await categoryTree(shop.db)),
    ...(await bikePaths(shop)),
    ...(await diagramSlugs(shop.db)).map((slug) => `diagrams/${encodeURIComponent(slug)}`),
  ];
}

async function countFiles(shop: Shop): Promise<number> {
  const others = await otherPaths(shop);
  return Math.ceil((others.length + (await countOf(visibleParts(readerOf(shop.db))))) / PER_FILE);
}

async function pathsInFile(shop: Shop, file: number): Promise<string[]> {
  const others = await otherPaths(shop);
  const first = (file - 1) * PER_FILE;
  const pages = others.slice(first, first + PER_FILE);
  const parts = await visibleParts(readerOf(shop.db))
    .clearSelect()
    .select('slug')
    .orderBy('id')
    .offset(Math.max(first - others.length, 0))
    .limit(PER_FILE - pages.length)
    .execute();
  for await (const chunk of inChunks(parts))
    pages.push(...chunk.map(({ slug }) => `parts/${encodeURIComponent(slug)}`));
  return pages;
}

async function* xmlOf(shop: Shop, entry: 'url' | 'sitemap', paths: string[]): AsyncGenerator<string> {
  const root = entry === 'url' ? 'urlset' : 'sitemapindex';
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n`;
  for await (const chunk of inChunks(paths))
    yield chunk.map((path) => `<${entry}><loc>${shop.url}/${path}</loc></${entry}>\n`).join('');
  yield `</${root}>\n`;
}

export function sitemapRoutes(app: FastifyInstance, shop: Shop): void {
  function send(reply: FastifyReply, entry: 'url' | 'sitemap', paths: string[]): FastifyReply {
    return reply
      .header('cache-control', FOR_AN_HOUR)
      .type('application/xml; charset=utf-8')
      .send(Readable.from(xmlOf(shop, entry, paths), { objectMode: false }));
  }

  app.get('/sitemap.xml', async (_request, reply) => {
    const length = await countFiles(shop);
    if (length === 1) return send(reply, 'url', await pathsInFile(shop, 1));
    const files = Array.from({ length }, (_, index) => `sitemap-${index + 1}.xml`);
    return send(reply, 'sitemap', files);
  });

  app.get<{ Params: { file: string } }>('/sitemap-:file(^\\d{1,4}).xml', async (request, reply) => {
    const file = Number(request.params.file);
    const paths = file > 0 ? await pathsInFile(shop, file) : [];
    return paths.length > 0 ? send(reply, 'url', paths) : reply.callNotFound();
  });

  app.get('/robots.txt', (_request, reply) => {
    const lines = [
      'User-agent: *',
      'Allow: /parts?page=',
      'Allow: /categories/*?page=',
      ...CLOSED.map((path) => `Disallow: ${path}`),
      `\nSitemap: ${shop.url}/sitemap.xml\n`,
    ];
    return reply.header('cache-control', FOR_AN_HOUR).send(lines.join('\n'));
  });
}
