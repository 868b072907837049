import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { gunzipSync } from 'node:zlib';
import { afterEach, expect, test, vi } from 'vitest';
import { packPage } from '../../src/site/rendering/packed-page.ts';
import { cachedPage } from '../../src/site/rendering/page-cache.ts';
import { readyPages } from '../../src/site/rendering/ready-pages.ts';
import { loadRenderer } from '../../src/site/rendering/renderer.ts';
import { ok, testShop } from '../support/shop.ts';

const SHARED = 'public, max-age=0, s-maxage=1, must-revalidate';
const HERS = 'private, no-cache';
const CBR = { make: 'Honda', model: 'CBR600RR', year: 2009 };
const FITMENT = [{ make: 'Honda', model: 'CBR600RR', yearFrom: 2007, yearTo: 2012 }];
const HER_BIKE = `bike=${encodeURIComponent(JSON.stringify(CBR))}`;

afterEach(() => vi.restoreAllMocks());

/** Stops the cache's clock, and gives the way to move it. */
function holdClock() {
  let now = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  return (milliseconds) => {
    now += milliseconds;
  };
}

async function shopWithPart() {
  const t = await testShop();
  const id = await t.addPart({ name: 'Chain guide', price: 31.5, maxqty: 4321, fitment: FITMENT });
  const get = (url, headers) => t.app.inject({ url, headers });
  const rush = async (url, headers) => {
    for (let count = 0; count < 25; count++) await get(url, headers);
  };
  return { ...t, id, get, rush };
}

test('a page is rendered once, and again as soon as anything on it changes', async () => {
  const { admin, customer, id, get } = await shopWithPart();
  const render = vi.spyOn(await loadRenderer(), 'render');
  const page = async () => (await get('/parts/chain-guide')).body;
  expect(await page()).toBe(await page());
  expect(render).toHaveBeenCalledTimes(1);

  for (const [change, shown] of [
    [() => admin.put(`/parts/${id}`, { price: 29.95 }), '$29.95'],
    [() => customer.post('/order', { partId: id, orderData: 21, phone: '555 0100' }), '4,300'],
    [
      () => customer.post('/review', { partId: id, rating: 5, comment: 'Went straight on' }),
      'Went straight on',
    ],
    [() => admin.put('/settings', { appearance: { name: 'Sample Spares' } }), 'Sample Spares'],
  ]) {
    expect(await page()).not.toContain(shown);
    await ok(change());
    expect(await page()).toContain(shown);
  }
  expect(render).toHaveBeenCalledTimes(5);
  await ok(admin.put(`/parts/${id}`, { hidden: true }));
  expect((await get('/parts/chain-guide')).statusCode).toBe(404);
});

test.each(['/parts/chain-guide', '/parts', '/parts?q=chain', '/bikes/honda/cbr600rr'])(
  'in a rush %s asks the database nothing, and still shows a change within a second',
  async (url) => {
    const { app, admin, customer, id, get, rush } = await shopWithPart();
    const wait = holdClock();
    await rush(url);
    const calls = vi.spyOn(app, 'inject');
    await rush(url);
    expect(calls.mock.calls.filter(([call]) => call.url.startsWith('/api'))).toEqual([]);

    await ok(admin.put(`/parts/${id}`, { price: 29.95 }));
    wait(700);
    expect((await get(url)).body).toContain('$31.50');
    // An order never goes by the page.
    const { insertedId } = await ok(
      customer.post('/order', { partId: id, orderData: 10, phone: '555 0100' }),
    );
    expect((await ok(customer.get(`/order/${insertedId}`))).lines[0].price).toBe(29.95);
    wait(100);
    expect((await get(url)).body).toContain('$29.95');
  },
);

test("nobody gets a page made for another's bike, prices or view, and a CDN may keep only the plain one", async () => {
  const { get, rush } = await shopWithPart();
  holdClock();
  const cookies = [HER_BIKE, 'prices=own', 'view=list', `${HER_BIKE}; prices=own`];
  const plain = await get('/parts');
  expect(plain.headers).toMatchObject({ 'cache-control': SHARED, vary: 'cookie, accept-encoding' });
  const own = [];
  for (const cookie of cookies) own.push(await get('/parts', { cookie }));
  expect(new Set([plain, ...own].map(({ body }) => body)).size).toBe(5);

  for (const [place, cookie] of cookies.entries()) {
    await rush('/parts', { cookie });
    const again = await get('/parts', { cookie: `_ga=1; ${cookie}` });
    expect([again.body, again.headers['cache-control']]).toEqual([own[place].body, HERS]);
    // Neither a token nor a cookie that pages do not read makes a difference.
    const other = await get('/parts', { cookie: '_ga=2; motorbike=1', authorization: 'Bearer x' });
    expect([other.body, other.headers['cache-control']]).toEqual([plain.body, SHARED]);
  }
  // The first sets a cookie, and the second is counted as a search that found nothing.
  for (const url of ['/parts?view=list', '/parts?q=flywheel'])
    expect((await get(url)).headers['cache-control']).toBe(HERS);
  expect((await get('/')).headers['cache-control']).toBe(SHARED);
  expect((await get('/no-such-page')).headers['cache-control']).toBe('no-cache');
});

test('a page is gzipped for those who accept that', async () => {
  const { app } = await testShop();
  const get = (accepted) => app.inject({ url: '/', headers: { 'accept-encoding': accepted } });
  const { body } = await app.inject('/');
  expect(gunzipSync((await get('br, gzip;q=0.5')).rawPayload).toString()).toBe(body);
  for (const accepted of ['br', 'identity', 'gzip;q=0']) expect((await get(accepted)).body).toBe(body);
});

test('the cache holds 32 MB, and drops the pages that were asked for longest ago', async () => {
  const { shop } = await testShop();
  const megabyte = packPage(200, randomBytes(2 ** 20), {});
  const rendered = [];
  const get = (key) => cachedPage(shop, { key, render: async () => rendered.push(key) && megabyte });
  for (let number = 1; number <= 32; number++) await get(`page ${number}`);
  rendered.length = 0;
  for (const key of ['page 32', 'page 2', 'page 1']) await get(key);
  expect(rendered).toEqual(['page 1']);
});

test('a kept page does not hold an earlier version of the site in memory', async () => {
  const { shop, app, admin } = await testShop();
  const rename = (name) => ok(admin.put('/settings', { appearance: { name } }));
  await rename('Sample Spares');
  const earlier = new WeakRef(readyPages(shop));
  await app.inject('/');
  await rename('Sample Parts');
  await setImmediate();
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect(earlier.deref() === undefined).toBe(true);
});
