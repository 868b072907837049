import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { writeParts } from '../../src/catalogue/parts/write-parts.ts';
import { recordMiss } from '../../src/catalogue/search/misses.ts';
import { searchParts } from '../../src/catalogue/search/search-parts.ts';
import { setOnHandOfMany } from '../../src/catalogue/stock/many-shelves.ts';
import { openShop } from '../../src/open-shop.ts';
import { ok, testShop } from '../support/shop.ts';

const names = (parts) => parts.map(({ name }) => name);

test('each count is what choosing it would give, and follows stock', async () => {
  const t = await testShop();
  const pads = await t.addPart({ name: 'Pads', category: 'Brakes', brand: 'Acme', maxqty: 2, price: 30 });
  await t.addPart({ name: 'Disc', category: 'Brakes', brand: 'Bolt', price: 20 });
  await t.addPart({ name: 'Hose', category: 'BRAKES', brand: 'Acme', maxqty: 0, price: 10 });
  await t.addPart({ name: 'Bulb', category: 'Lights', brand: 'Acme' });
  await t.addPart({ name: 'Hidden', category: 'Other', brand: 'Acme', hidden: true });
  const search = (filter, sort = ['price', 'DESC']) => ok(t.visitor.get('/search', { filter, sort }));

  const found = await search({ category: 'brakes', brand: 'Acme' });
  expect(names(found.parts)).toEqual(['Pads', 'Hose']);
  expect(found.facets).toEqual({
    categories: [
      { value: 'BRAKES', count: 2 },
      { value: 'Lights', count: 1 },
    ],
    brands: [
      { value: 'Acme', count: 2 },
      { value: 'Bolt', count: 1 },
    ],
    inStock: 1,
  });
  expect(names((await search({ category: 'Brakes' }, ['maxqty', 'ASC'])).parts)).toEqual([
    'Hose',
    'Pads',
    'Disc',
  ]);
  await t.placeOrder(pads);
  expect(await search({ category: 'Brakes', inStock: true })).toMatchObject({
    parts: [{ name: 'Disc' }],
    facets: { brands: [{ value: 'Bolt', count: 1 }], inStock: 1 },
  });
  await ok(t.admin.put(`/parts/${pads}`, { price: 1 }));
  expect(names((await search({ category: 'Brakes' })).parts)).toEqual(['Disc', 'Hose', 'Pads']);
});

test('another instance finds every change at once', async () => {
  const t = await testShop();
  const other = await openShop(t.shop.config, t.shop.log);
  onTestFinished(() => other.db.destroy());
  const found = async (q) =>
    names((await searchParts(other.db, { filter: { q }, range: [0, 9] }, false)).parts);

  expect(await found('gasket')).toEqual([]);
  const id = await t.addPart({ name: 'Gasket', sku: 'G-100' });
  expect(await found('gasket')).toEqual(['Gasket']);
  await ok(t.admin.put(`/parts/${id}`, { name: 'Washer', sku: 'W-200' }));
  expect(await Promise.all(['gasket', 'g100', 'washer', 'w200'].map(found))).toEqual([
    [],
    [],
    ['Washer'],
    ['Washer'],
  ]);
  await ok(t.admin.delete(`/parts/${id}`));
  expect(await found('washer')).toEqual([]);
});

test.each(['this', 'another'])(
  'a page shows changes to stock, prices and settings by %s instance',
  async (which) => {
    const t = await testShop();
    const other = await openShop(t.shop.config, t.shop.log);
    onTestFinished(() => other.db.destroy());
    const db = which === 'this' ? t.db : other.db;
    const page = async (admin = false) => (await searchParts(db, { range: [0, 9] }, admin)).parts;
    const id = await t.addPart({ price: 12.5, minqty: 0, maxqty: 10 });
    const expectPage = async (part) => {
      for (const _read of [1, 2]) expect(await page()).toMatchObject([part]);
    };

    expect(await page(true)).toMatchObject([{ onHand: 10 }]);
    expect((await page())[0]).not.toHaveProperty('onHand');
    await ok(t.admin.put('/settings', { quantityLimits: 'inclusive' }));
    await expectPage({ sellable: { min: 1, max: 10 } });
    await ok(t.admin.put('/settings', { currency: 'EUR' }));
    await expectPage({ price: 12.5, currency: 'EUR' });
    for (const currency of ['JPY', 'EUR']) await ok(t.admin.put('/settings', { currency }));
    await expectPage({ price: 13, currency: 'EUR' });
    await ok(t.customer.post('/order', { partId: id, orderData: 3, phone: '1' }));
    await expectPage({ maxqty: 7 });
    await t.db
      .transaction()
      .execute((trx) =>
        setOnHandOfMany(trx, new Map([[Number(id), 5]]), { reason: 'stocktake', actorId: null }),
      );
    await expectPage({ maxqty: 2 });
    await ok(t.admin.put(`/parts/${id}`, { price: 14 }));
    await expectPage({ price: 14 });
  },
);

test('a price from a commit that the database has lost is not shown again', async () => {
  const t = await testShop();
  const id = await t.addPart();
  const { price, revision } = await t.db.selectFrom('parts').selectAll().executeTakeFirstOrThrow();
  const listed = async () => (await ok(t.visitor.get('/parts', { range: [0, 9] })))[0].price;
  await ok(t.admin.put(`/parts/${id}`, { price: 1 }));
  expect(await listed()).toBe(1);
  await t.db.updateTable('parts').set({ price, revision }).execute();
  await setTimeout(5);
  await ok(t.admin.put(`/parts/${id}`, { price: 100 }));
  expect(await listed()).toBe(100);
});

test('search stays right when a large batch is rewritten again and again', async () => {
  const t = await testShop();
  const write = (parts) => t.db.transaction().execute((trx) => writeParts(trx, parts));
  const ids = await write(Array.from({ length: 600 }, () => ({ name: 'Plain', price: 1 })));
  for (const name of ['Amber', 'Green', 'Silver', 'Yellow', 'Purple']) {
    await write(ids.map((id) => ({ id, name })));
    const found = await ok(t.visitor.get('/search', { filter: { q: name, inStock: false } }));
    expect([found.total, (await ok(t.visitor.get('/search'))).total]).toEqual([600, 600]);
    expect((await ok(t.visitor.get('/search', { filter: { q: name } }))).total).toBe(600);
  }
  expect(new Set(await ok(t.visitor.get('/part-slugs'))).size).toBe(600);
});

test('the owner sees submitted searches that found nothing, and not keystrokes or empty filters', async () => {
  const t = await testShop();
  await t.addPart();
  for (const filter of [
    { q: 'Top box' },
    { q: 'TOP-BOX' },
    { q: 'clutch', brand: 'None' },
    { q: 'clutch' },
  ]) {
    await ok(t.visitor.get('/search?submitted=true', { filter }));
  }
  await ok(t.visitor.get('/search', { filter: { q: 'top b' } }));
  await ok(t.visitor.get('/search/suggestions?q=top'));
  const misses = await ok(t.admin.get('/search-misses', { sort: ['count', 'DESC'] }));
  expect(misses).toMatchObject([{ query: 'Top box', count: 2 }]);
  await ok(t.admin.delete(`/search-misses/${misses[0]._id}`));
  expect(await ok(t.admin.get('/search-misses'))).toEqual([]);
});

test('the list of misses keeps the latest thousand, and one caller cannot flood it', async () => {
  const t = await testShop({ RATE_LIMIT: 'on' });
  const old = { query: 'old', count: 1, searched_at: '2020-01-01T00:00:00.000Z' };
  const rows = Array.from({ length: 1000 }, (_, index) => ({ ...old, query_key: `old${index}` }));
  await t.db.insertInto('search_misses').values(rows).execute();
  for (let index = 0; index < 62; index++) await recordMiss(t.shop, `new ${index}`, 'one network');
  const misses = await ok(t.admin.get('/search-misses'));
  expect([misses.length, misses.filter(({ query }) => query !== 'old').length]).toEqual([1000, 60]);
});
