import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { open } from '../support/pages.ts';
import { ok, testShop } from '../support/shop.ts';

const PUBLIC_URL = 'https://shop.example.com';
const CBR = { make: 'Honda', model: 'CBR600RR', yearFrom: 2007, yearTo: 2012, note: 'front, ABS only' };

test('old addresses redirect, and unknown, hidden and deleted parts are not found', async () => {
  const { app, admin, addPart } = await testShop();
  const id = await addPart();
  await ok(admin.put(`/parts/${id}`, { name: 'Трос сцепления' }));
  const current = `/parts/${encodeURIComponent('трос-сцепления')}`;
  for (const old of ['/parts/clutch-cable', `/parts/${id}`]) {
    const { status, headers } = await open(app, `${old}?make=Honda`);
    expect([status, headers.location]).toEqual([301, `${current}?make=Honda`]);
  }
  expect((await open(app, current)).document.title).toBe('Трос сцепления | Motorcycle Parts');

  await addPart({ name: 'Hidden', hidden: true });
  await ok(admin.delete(`/parts/${id}`));
  const missing = [
    'hidden',
    'clutch-cable',
    id,
    'nothing',
    '9'.repeat(30),
    'a'.repeat(300),
    '%00',
    '%252e',
    'a/b',
    'a%2Fb',
  ];
  for (const url of [...missing.map((slug) => `/parts/${slug}`), '/_image?href=/favicon.svg']) {
    const { status, document } = await open(app, url);
    expect([status, document.title], url).toEqual([404, 'Page not found | Motorcycle Parts']);
  }
});

test('a bad address gets a page that says what is wrong, and a damaged cookie is ignored', async () => {
  const { app, addPart } = await testShop();
  await addPart({ fitment: [CBR] });
  for (const [search, words] of [
    [`q=${'a'.repeat(201)}`, 'The search must be at most 200 characters.'],
    ['brand=a%00b', 'The brand must not contain control characters.'],
    ['make=Honda&model=CBR&year=soon', 'The year must be a whole number'],
    ['make=--&model=--', 'The make must have a letter or a digit.'],
    ['page=0', 'The page must be a whole number'],
    ['page=1e99', 'The page must be a whole number'],
    ['sort=constructor', 'cannot be sorted in that way'],
  ]) {
    for (const path of ['/parts', '/parts/clutch-cable']) {
      const { status, text } = await open(app, `${path}?${search}`);
      expect([status, text], search).toEqual([400, expect.stringContaining(words)]);
    }
  }
  expect((await open(app, '/parts?q=%E0%A4%A&q=2&other=1')).status).toBe(200);
  expect(await open(app, '/parts/%E0%A4')).toMatchObject({
    status: 400,
    headers: { 'content-type': 'text/html; charset=utf-8' },
  });

  const withBike = (value) => open(app, '/parts/clutch-cable', { headers: { cookie: `bike=${value}` } });
  for (const value of ['%', '{', 'null', '{"make":1}'])
    expect((await withBike(value)).text).toContain('Will it fit?');
  const { text } = await withBike(encodeURIComponent('{"make":"honda","model":"cbr 600 rr","year":2009}'));
  expect(text).toMatch(/Fits your 2009 honda cbr 600 rr\s*front, ABS only/);
});

test("a page names the shop's own origin, keeps markup as text, and is compressed and revalidated", async () => {
  const { app, addPart, customer, part } = await testShop({ PUBLIC_URL });
  const markup = `</script><script>alert(1)</script><!--"'><img src=x>`;
  const fitment = [{ make: markup, model: markup, note: markup }];
  const id = await addPart({
    name: markup,
    description: markup,
    brand: markup,
    category: markup,
    sku: markup,
    minqty: 2,
    price: 25,
    sale: { price: 21, until: '2999-01-31' },
    breaks: [{ quantity: 3, price: 19.99 }],
    fitment,
  });
  await ok(customer.post('/review', { partId: id, rating: 4, comment: markup }));
  const path = `/parts/${(await part(id)).slug}`;
  const headers = { host: 'forged.example', 'x-forwarded-host': 'forged.example' };

  const page = await open(app, `${path}?utm=1`, { headers });
  expect(page.attribute('[rel=canonical]', 'href')).toBe(PUBLIC_URL + path);
  expect(page.attribute('[property="og:image"]', 'content')).toBe(`${PUBLIC_URL}/a.svg`);
  expect(page.attribute('[property="og:title"]', 'content')).toBe(markup);
  expect(page.text).toContain('The smallest order is 3, for $59.97.');
  expect(JSON.parse(page.document.querySelector('head [type="application/ld+json"]').text)).toMatchObject({
    '@type': 'Product',
    name: markup,
    offers: {
      price: 59.97,
      priceValidUntil: '2999-01-31',
      priceSpecification: { price: 75 },
      priceCurrency: 'USD',
      availability: 'https://schema.org/InStock',
    },
    aggregateRating: { ratingValue: 4, ratingCount: 1 },
  });

  const search = new URLSearchParams({ q: markup, make: markup, model: markup, category: markup });
  const categoryPage = await open(app, page.attribute('[aria-label=Breadcrumb] li + li a', 'href'), {
    headers,
  });
  for (const each of [page, categoryPage, await open(app, `/parts?${search}`, { headers })]) {
    expect(each.status).toBe(200);
    expect(each.body).not.toContain('forged.example');
    expect(each.document.querySelector('img[src=x], [style]')).toBeNull();
    const inline = [...each.document.querySelectorAll('script:not([src], [type$=json]), style')];
    const hashes = inline.map(
      ({ textContent }) => `sha256-${createHash('sha256').update(textContent).digest('base64')}`,
    );
    expect(each.headers['content-security-policy'].match(/sha256-[^']+/g).sort()).toEqual(hashes.sort());
  }

  const zipped = await app.inject({ url: path, headers: { 'accept-encoding': 'gzip' } });
  expect(gunzipSync(zipped.rawPayload).toString()).toBe(page.body);
  const again = () => app.inject({ url: path, headers: { 'if-none-match': zipped.headers.etag } });
  expect((await again()).statusCode).toBe(304);
  await ok(customer.post('/order', { partId: id, orderData: 3, phone: '555 0100' }));
  expect((await again()).statusCode).toBe(200);
});

test("static pages name the shop's own origin too, and are revalidated", async () => {
  const { app } = await testShop({ PUBLIC_URL });
  for (const path of ['/', '/blogs', '/returns']) {
    const { attribute, body, headers } = await open(app, `${path}?utm=1`, {
      headers: { host: 'forged.example' },
    });
    expect(attribute('[rel=canonical]', 'href')).toBe(PUBLIC_URL + path);
    expect(attribute('[aria-current=page]', 'href')).toBe(path === '/returns' ? undefined : path);
    expect(attribute('[property="og:image"]', 'content')).toBe(`${PUBLIC_URL}/illustrations/share.png`);
    expect(body).not.toMatch(/shop\.invalid|forged\.example/);
    expect((await app.inject({ url: path, headers: { 'if-none-match': headers.etag } })).statusCode).toBe(
      304,
    );
  }
  expect((await app.inject('/illustrations/share.png')).headers['content-type']).toBe('image/png');
  for (const path of ['/404', '/500']) {
    const { status, attribute } = await open(app, path);
    expect([status, attribute('[rel=canonical]', 'href')]).toEqual([404, undefined]);
  }
});

test('while the API fails, the catalogue says so in a page, with the same status', async () => {
  const { app } = await testShop();
  const inject = app.inject.bind(app);
  vi.spyOn(app, 'inject').mockImplementation((call) =>
    call.url.startsWith('/api')
      ? { statusCode: 503, headers: {}, body: '{"code":"unavailable"}' }
      : inject(call),
  );
  vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
  for (const path of ['/parts', '/parts/clutch-cable']) {
    const { status, document } = await open(app, path);
    expect([status, document.title]).toEqual([503, 'The shop could not answer | Motorcycle Parts']);
  }
});

test('searches that found nothing are limited for each visitor apart', async () => {
  const { app, admin } = await testShop({ RATE_LIMIT: 'on' });
  const search = (q, remoteAddress) => app.inject({ url: `/parts?q=${q}`, remoteAddress });
  for (let count = 0; count < 61; count++) await search('flywheel', '192.0.2.1');
  await search('kickstand', '192.0.2.2');
  expect(await ok(admin.get('/search-misses'))).toMatchObject([
    { query: 'kickstand', count: 1 },
    { query: 'flywheel', count: 60 },
  ]);
});

test('a page past the last leads to the last, of parts and of reviews', async () => {
  const { app, addPart, user } = await testShop();
  const goesTo = async (url) => (await open(app, url)).headers.location;
  expect(await goesTo('/parts?page=2')).toBe('/parts');
  const partId = await addPart({ name: 'Grips' });
  for (let number = 1; number <= 24; number++) await addPart({ name: `Shim ${number}` });
  expect(await goesTo('/parts?sort=name&page=100000')).toBe('/parts?sort=name&page=2');
  expect(await goesTo('/parts?q=shim&page=2')).toBe('/parts?q=shim');
  expect((await open(app, '/parts?page=2')).status).toBe(200);

  for (let number = 1; number <= 9; number++)
    await ok((await user()).post('/review', { partId, rating: 5, comment: `Opinion ${number}` }));
  const { document } = await open(app, '/parts/grips?page=7');
  const reviews = document.querySelector('#reviews').textContent;
  expect(reviews.trim().match(/Opinion \d|\w{5} reviews$/g)).toEqual(['Opinion 1', 'Newer reviews']);
});

test('a search goes before the address, and the address before the cookie', async () => {
  const { app, addPart } = await testShop();
  await addPart({ fitment: [CBR] });
  const bike = { make: 'Ducati', model: 'Monster', year: 2015 };
  const headers = { cookie: `bike=${encodeURIComponent(JSON.stringify(bike))}` };
  const verdicts = async (url) => {
    const { text } = await open(app, url, { headers });
    return [...new Set(text.match(/(Fits|Not listed for) your \d{4} \w+/g))];
  };
  for (const path of ['/parts', '/parts/clutch-cable']) {
    expect(await verdicts(path)).toEqual(['Not listed for your 2015 Ducati']);
    expect(await verdicts(`${path}?make=Honda&model=CBR600RR&year=2010`)).toEqual(['Fits your 2010 Honda']);
  }
  expect(await verdicts('/parts?q=2011+cbr600rr+cable')).toEqual(['Fits your 2011 Honda']);
  expect((await open(app, '/parts?q=2011+cbr600rr+cable&make=Ducati&model=Monster')).headers.location).toBe(
    '/parts?q=2011+cbr600rr+cable&make=Honda&model=CBR600RR&year=2011',
  );
});
