import { afterAll, beforeAll, expect, test } from 'vitest';
import { importRedirects } from '../../src/office/redirect-imports/import-redirects.ts';
import { countMissingPage, saveMissingPages } from '../../src/site/redirects/missing-pages.ts';
import {
  keepOldAddress,
  storePartRedirects,
  storeRedirects,
} from '../../src/site/redirects/store-redirects.ts';
import { everyRow } from '../support/books.ts';
import { ok, openTestShop } from '../support/shop.ts';
import { importList, outcomes } from './support.ts';

let t;
let cartBeforeMoving;

async function visit(url, method = 'GET') {
  const { statusCode, headers } = await t.app.inject({ url, method });
  return [statusCode, headers.location].filter(Boolean).join(' ');
}

async function importedPart(fields, ...paths) {
  const id = await t.addPart(fields);
  await storePartRedirects(
    t.db,
    paths.map((from) => ({ from, partId: Number(id) })),
  );
  return id;
}

const add = (from, to) => t.admin.post('/redirects', { from, to });
const find = (q) => ok(t.admin.get('/redirects', { filter: { q } }));
const missing = async () =>
  (await ok(t.admin.get('/missing-pages', { sort: ['count', 'DESC'] }))).map(({ address, count }) => [
    address,
    count,
  ]);

beforeAll(async () => {
  t = await openTestShop({ PUBLIC_URL: 'https://shop.example.com' });
  cartBeforeMoving = await visit('/cart');
  await importedPart(
    {},
    '/products/câble',
    '/product/cable',
    '/cable.html',
    '/17.html',
    '/index.php?id_product=3',
  );
  await ok(add('/index.php?id_product=4&id_lang=2', '/blogs'));
});
afterAll(() => t.close());

test.each([
  '/products/c%C3%A2ble',
  '/Products/C%C3%82BLE/',
  '/products/ca%CC%82ble?variant=123',
  '/collections/clutch/products/c%c3%a2ble?variant=1',
  '/de/products/c%C3%A2ble',
  '/shop/clutch/cable/',
  '/controls/clutch/cable.html',
  '/clutch/17-3-cable-4006381333931.html',
  '/index.php?controller=product&id_product=3&id_lang=1',
])('%s leads to the part', async (url) => {
  expect([await visit(url), await visit(url, 'HEAD')]).toEqual(Array(2).fill('301 /parts/clutch-cable'));
});

test.each([
  ['/index.php?id_lang=2&id_product=4', '301 /blogs'],
  ['/index.php?id_product=4', '404'],
  ['/product/cable?utm_source=a+b&token=secret&gclid=1', '301 /parts/clutch-cable?utm_source=a+b&gclid=1'],
  ['/product/cable?utm_term=%0d%0aSet-Cookie:a', '301 /parts/clutch-cable?utm_term=%0D%0ASet-Cookie%3Aa'],
  ['//other.example.com/products/c%C3%A2ble?from=//other.example.com', '301 /parts/clutch-cable'],
  ['/search?q=brake+pads&type=product', '301 /parts?q=brake+pads'],
  ['/products/%00', '404'],
])('%s answers %s', async (url, answer) => {
  expect(await visit(url)).toBe(answer);
});

test("other shops' usual addresses count only after moving in, and only for reading", async () => {
  expect([cartBeforeMoving, await visit('/cart'), await visit('/cart', 'POST')]).toEqual([
    '404',
    '301 /basket',
    '404',
  ]);
});

test("a Shopify article's address leads to the article with its slug, if there is one", async () => {
  await ok(t.admin.post('/pages', { kind: 'article', slug: 'winter', title: 'Winter', body: 'Test text.' }));
  expect([await visit('/blogs/news/winter'), await visit('/blogs/news/summer')]).toEqual([
    '301 /blogs/winter',
    '404',
  ]);
});

test('an old address follows its part, and finds a stand-in when the part is gone', async () => {
  const family = { family: 'Glove', category: 'Gloves' };
  const id = await importedPart({ name: 'Glove S', ...family }, '/products/glove');
  const others = [
    await t.addPart({ name: 'Glove II' }),
    await t.addPart({ name: 'Glove M', ...family }),
    await t.addPart({ name: 'Mitten', category: 'Gloves' }),
  ];
  await ok(add('/pages/gloves', '/parts/glove-s'));
  await ok(t.admin.put(`/parts/${id}`, { name: 'Glove Small' }));
  expect([await visit('/products/glove'), await visit('/pages/gloves')]).toEqual(
    Array(2).fill('301 /parts/glove-small'),
  );

  const between = await t.addPart({ name: 'Glove I', hidden: true, supersededBy: others[0] });
  await ok(t.admin.put(`/parts/${id}`, { hidden: true, supersededBy: between }));
  expect(await find('products/glove')).toMatchObject([{ status: 'stand_in', leadsTo: '/parts/glove-ii' }]);
  const answers = [await visit('/products/glove')];
  for (const other of others) {
    await ok(t.admin.delete(`/parts/${other}`));
    answers.push(await visit('/products/glove'));
  }
  expect(answers).toEqual(['302 /parts/glove-ii', '302 /parts/glove-m', '302 /parts?category=Gloves', '404']);
  await ok(add('/products/glove', '/parts'));
  await storePartRedirects(t.db, [{ from: '/products/glove', partId: Number(id) }]);
  expect(await visit('/products/glove')).toBe('301 /parts');
});

test('a live page wins, also in a chain, and the list says so', async () => {
  await ok(add('/contact', '/blogs'));
  await ok(add('/write-to-us', 'https://www.shop.example.com/contact'));
  await ok(add('/parts/no-such-part', '/nowhere'));
  expect([await visit('/contact'), await visit('/write-to-us')]).toEqual(['200', '301 /contact']);
  expect(await find('contact')).toMatchObject([
    { status: 'works' },
    { from: '/contact', status: 'live_page' },
  ]);
  expect(await visit('/parts/no-such-part')).toBe('301 /nowhere');
  expect(await find('https://old.example.com/parts/no-such-part')).toMatchObject([{ status: 'no_page' }]);
  expect((await missing()).flat()).not.toContain('/nowhere');
});

test('chains end in one hop, and loops and bad addresses are refused', async () => {
  const { insertedId } = await ok(add('https://old.example.com/a#top', 'https://old.example.com/b'));
  await ok(add('b', '/collections/x/products/câble'));
  expect(await visit('/a')).toBe('301 /parts/clutch-cable');
  for (const [from, to, message] of [
    ['/product/loop', '/shop/all/LOOP/', 'round in a circle'],
    ['/products/câble', '/a', 'round in a circle'],
    ['/A/', '/blogs', 'already has a redirect'],
    ['/c', 'javascript:alert(1)', 'must be a path'],
    ['/c', '/\\other.example.com', 'must be a path'],
    ['/c', '/d\r\nSet-Cookie: a', 'control characters'],
    ['/c/*', '/d', 'not a pattern'],
    [`/${'c'.repeat(500)}`, '/d', 'at most 500'],
  ])
    expect(await add(from, to)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining(message) },
    });

  await ok(t.admin.put(`/redirects/${insertedId}`, { from: '/a', to: '/.//other.example.com/ü' }));
  expect(await visit('/a')).toBe('301 /other.example.com/%C3%BC');
  await ok(t.admin.delete(`/redirects/${insertedId}`));
  await storeRedirects(t.db, [
    { from: '/x', to: '/y' },
    { from: '/y', to: '/x' },
  ]);
  expect([await visit('/a'), await visit('/x')]).toEqual(['404', '404']);
  await keepOldAddress(t.db, '/x', '/y');
  expect(await visit('/x')).toBe('301 /y');
});

test('a file is previewed row by row, and importing it again changes nothing', async () => {
  await ok(add('/mine', '/blogs'));
  const file = [
    'Redirect from,Redirect to',
    '/f1,/f2',
    '/f2,/product/cable',
    '/F1/,/blogs',
    '/f3,/f4',
    '/f4,/f3',
    '/f5,',
    '/mine,/portfolio',
    '/basket,/blogs',
    '/f6,https://forum.example.org/a',
  ];
  const before = await everyRow(t.db);
  const preview = await importList(t, importRedirects, file, false);
  expect(await everyRow(t.db)).toEqual(before);
  expect(outcomes(preview)).toEqual([
    'create',
    'create',
    'refuse: The old address is also in row 2, which leads elsewhere.',
    'create: There is no page at the new address yet.',
    'refuse: The new address leads back to the old address, so visitors would go round in a circle.',
    'refuse: The new address is required.',
    'unchanged: Your own redirect, to /blogs, stays.',
    'create: The shop has a page at the old address, and that page wins.',
    'create: It leads to another site, forum.example.org.',
  ]);
  expect((await importList(t, importRedirects, file)).rows).toEqual(preview.rows);
  expect([await visit('/f1'), await visit('/f6')]).toEqual([
    '301 /parts/clutch-cable',
    '301 https://forum.example.org/a',
  ]);
  const after = await everyRow(t.db);
  expect((await importList(t, importRedirects, file)).counts).toMatchObject({
    create: 0,
    update: 0,
    refuse: 3,
  });
  expect(await everyRow(t.db)).toEqual(after);
});

test.each([
  ['/g1', ['Our redirects', '', 'Alt;Neu', 'https://old.example.com/g1;https://www.old.example.com/blogs']],
  ['/g2', ['www.old.example.com/g2\t/blogs\t301']],
  ['/g3.html', ['ID,Target Path,Request Path', '1,blogs,g3.html']],
])('a plain file leads %s to its page', async (from, file) => {
  expect(outcomes(await importList(t, importRedirects, file))).toEqual(['create']);
  expect(await visit(from)).toBe('301 /blogs');
});

test('404s are counted without secrets, leave with a redirect, and stay bounded in a flood', async () => {
  await missing();
  await t.db.deleteFrom('missing_pages').execute();
  const unlisted = ['/.env', '/wp-login.php', '/a.png', '/account/reset/1/secret', `/${'a'.repeat(600)}`];
  for (const url of ['/Gone?email=a@example.com', '/gone/', '/index.php?token=1&id_product=9', ...unlisted])
    expect(await visit(url)).toBe('404');
  expect(await missing()).toEqual([
    ['/gone', 2],
    ['/index.php?id_product=9', 1],
  ]);
  await ok(add('/index.php?id_product=9', '/parts'));
  expect(await missing()).toEqual([['/gone', 2]]);

  for (let number = 0; number < 1500; number++) countMissingPage(t.db, `/flood-${number}`);
  await saveMissingPages(t.shop);
  const kept = await t.db.selectFrom('missing_pages').select('address').execute();
  expect([kept.length, kept.some(({ address }) => address === '/gone')]).toEqual([1000, true]);
});
