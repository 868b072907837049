import { existsSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { insertPart } from '../../src/catalogue/parts/save-part.ts';
import { loadSamplesOnce } from '../../src/office/samples/samples.ts';
import { ok, PART, testShop } from '../support/shop.ts';

const names = (parts) => parts.map(({ name }) => name);

test('a part is added with numbers sent as text, and found by id or slug', async () => {
  const t = await testShop();
  const id = await t.addPart({ name: 'Câble 100%', minqty: '2', maxqty: '12', price: '19.99' });
  const part = await ok(t.visitor.get(`/parts/${id}`));
  expect(part).toMatchObject({
    _id: id,
    slug: 'cable-100',
    minqty: 2,
    maxqty: 12,
    price: 19.99,
    sellable: { min: 3, max: 11 },
  });
  expect(part).not.toHaveProperty('reserved');
  expect(await ok(t.visitor.get('/parts/cable-100'))).toEqual(part);
});

test('slugs are unique and never look like an id', async () => {
  const t = await testShop();
  const slugs = [];
  for (const name of ['520', '520', '!!!']) slugs.push((await t.part(await t.addPart({ name }))).slug);
  expect(slugs).toEqual(['part-520', expect.stringMatching(/^part-520-\w+$/), 'part']);
});

test('a new maxqty is an adjustment that keeps reservations', async () => {
  const t = await testShop();
  const id = await t.addPart();
  await t.placeOrder(id, 3);
  expect(await ok(t.admin.put(`/parts/${id}`, { maxqty: 20 }))).toMatchObject({
    maxqty: 20,
    onHand: 23,
    reserved: 3,
    price: 19.99,
  });
  const history = await t.db.selectFrom('stock_movements').selectAll().orderBy('id').execute();
  expect(history.at(-1)).toMatchObject({ reason: 'adjustment', on_hand_change: 12, actor_id: t.admin.id });
});

test('a SKU belongs to one part', async () => {
  const t = await testShop();
  await t.addPart({ sku: '0017' });
  await t.addPart({ sku: '17' });
  expect((await t.admin.post('/addpart', { ...PART, sku: '0017' })).body.code).toBe('sku_taken');
});

test('a page of a list is compressed, and keeps its Content-Range', async () => {
  const t = await testShop({ SAMPLE_DATA: 'true' });
  for (const url of ['/api/parts?range=[0,23]', '/api/review?range=[0,23]']) {
    const plain = await t.app.inject(url);
    const { headers, rawPayload } = await t.app.inject({ url, headers: { 'accept-encoding': 'gzip' } });
    expect(headers).toMatchObject({
      'content-encoding': 'gzip',
      'content-range': plain.headers['content-range'],
    });
    expect(gunzipSync(rawPayload).toString()).toBe(plain.body);
  }
});

test('the server pages, sorts and searches, and wildcards are only text', async () => {
  const t = await testShop();
  for (const name of ['zinc Bolt', 'Écrou 100%', 'brake Hose', 'Цепь']) await t.addPart({ name });
  const page = await t.visitor.get('/parts', { range: [1, 2], sort: ['name', 'ASC'] });
  expect([names(page.body), page.headers['content-range']]).toEqual([
    ['Écrou 100%', 'zinc Bolt'],
    'parts 1-2/4',
  ]);
  expect((await t.visitor.get('/parts', { range: [9, 19] })).headers['content-range']).toBe('parts */4');

  const found = async (filter) => names(await ok(t.visitor.get('/parts', { filter })));
  expect(await found({ q: 'ECROU' })).toEqual(['Écrou 100%']);
  expect(await found({ q: 'hose BRAKE' })).toEqual(['brake Hose']);
  expect(await found({ q: 'ЦЕПЬ' })).toEqual(['Цепь']);
  expect(await found({ q: 'z_nc%x' })).toEqual([]);
  expect(await found({ _id: ['1', '3', 'nonsense'] })).toEqual(['zinc Bolt', 'brake Hose']);
});

test.each([0, 250, 501])('a plain list has all %i parts, in order', async (count) => {
  const t = await testShop();
  const expected = Array.from({ length: count }, (_, index) => `Part ${index}`);
  await t.db.transaction().execute(async (trx) => {
    for (const name of expected) await insertPart(trx, { ...PART, name }, null);
  });
  expect(names(await ok(t.visitor.get('/parts')))).toEqual(expected);
});

test.each(['strict', 'inclusive'])(
  'the in-stock filter agrees with each part, with %s limits',
  async (quantityLimits) => {
    const t = await testShop();
    await ok(t.admin.put('/settings', { quantityLimits }));
    for (const minqty of [0, 1, 2]) for (const maxqty of [0, 1, 2, 3, 4]) await t.addPart({ minqty, maxqty });
    const all = await ok(t.visitor.get('/parts'));
    for (const inStock of [true, false]) {
      expect(await ok(t.visitor.get('/parts', { filter: { inStock } }))).toEqual(
        all.filter((part) => part.inStock === inStock),
      );
    }
  },
);

test('every sample has a drawing; one action removes them all, for good, and nothing else', async () => {
  const t = await testShop({ SAMPLE_DATA: 'true' });
  const samples = await ok(t.visitor.get('/parts'));
  expect(samples).toHaveLength(38);
  const details = await Promise.all(samples.map(({ _id }) => ok(t.visitor.get(`/parts/${_id}`))));
  const drawings = details.flatMap(({ images }) => images.map(({ url }) => url));
  expect(drawings.length).toBeGreaterThan(38);
  expect(
    drawings.filter((url) => !existsSync(new URL(`../../../storefront/public${url}`, import.meta.url))),
  ).toEqual([]);
  expect(details.filter(({ wasPrice, breaks }) => wasPrice || breaks.length > 0)).toMatchObject([
    { name: 'H4 Headlight Bulb', yourPrice: 6.5 },
    { name: 'Leather Riding Gloves', yourPrice: 47, wasPrice: 59 },
  ]);
  await t.addPart({ name: 'Own part' });
  await ok(t.customer.post('/review', { rating: 5, comment: 'Own review' }));
  const order = await t.placeOrder(samples[0]._id);

  expect((await ok(t.admin.delete('/samples'))).deletedCount).toBe(43);
  await loadSamplesOnce(t.db, true);
  expect(names(await ok(t.visitor.get('/parts')))).toEqual(['Own part']);
  expect(await ok(t.visitor.get('/review'))).toMatchObject([{ comment: 'Own review' }]);
  for (const list of ['/categories?visibility=all', '/models', '/diagrams', '/kits'])
    expect(await ok(t.admin.get(list)), list).toEqual([]);
  expect((await ok(t.visitor.get('/settings'))).hasSamples).toBe(false);
  expect((await t.order(order)).partsName).toBe(samples[0].name);
});
