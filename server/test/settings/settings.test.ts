import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { exportRows } from '../../src/office/exports/export-rows.ts';
import { readConfig } from '../../src/read-config.ts';
import { ok, testShop } from '../support/shop.ts';

test('only the settings that are sent change', async () => {
  const t = await testShop();
  await ok(t.admin.put('/settings', { paymentInstructions: 'By transfer' }));
  expect(await ok(t.admin.put('/settings', { unpaidOrderDays: '3' }))).toMatchObject({
    paymentInstructions: 'By transfer',
    unpaidOrderDays: 3,
    currency: 'USD',
    chosen: ['paymentInstructions', 'unpaidOrderDays'],
  });
});

test('a new currency keeps face values, and locks with the first payment', async () => {
  const t = await testShop();
  const [dear, cheap] = [await t.addPart({ price: 1499.5 }), await t.addPart({ price: 0.2 })];
  const pricesIn = async (currency) => {
    await ok(t.admin.put('/settings', { currency }));
    return [(await t.part(dear)).price, (await t.part(cheap)).price];
  };
  expect(await pricesIn('EUR')).toEqual([1499.5, 0.2]);
  expect(await pricesIn('JPY')).toEqual([1500, 1]);
  expect((await t.admin.put(`/parts/${dear}`, { price: 1.5 })).body.message).toBe(
    'price must have no decimals in JPY.',
  );
  expect(await pricesIn('GBP')).toEqual([1500, 1]);
  expect(await t.pay(await t.placeOrder(dear))).toMatchObject({ currency: 'GBP', totalPrice: 1500 });
  expect((await t.admin.put('/settings', { currency: 'EUR' })).body.code).toBe('currency_locked');
  expect((await ok(t.admin.put('/settings', { currency: 'GBP' }))).currencyLocked).toBe(true);
});

const firstPrice = async (answer) => (await ok(answer))[0].price;

test.each([
  ['one part', async (t, id) => (await t.part(id)).price],
  ["a part's option", async (t, id) => (await t.part(id)).options[1].price],
  ['a page', (t) => firstPrice(t.visitor.get('/parts?range=[0,23]'))],
  ['the whole list', (t) => firstPrice(t.visitor.get('/parts'))],
  ['low stock', (t) => firstPrice(t.admin.get('/stock/low?range=[0,23]'))],
  [
    'a basket',
    async (t, partId) =>
      (await ok(t.visitor.post('/basket/quote', { lines: [{ partId, quantity: 1 }] }))).grandTotal,
  ],
  [
    'an export',
    async (t) => {
      const [header, first] = (await Readable.from(exportRows(t.db, 'parts')).toArray()).flat();
      return first[header.indexOf('Price')];
    },
  ],
])('%s has the right price while the currency changes', async (_what, read) => {
  const t = await testShop();
  const part = { price: 1500, maxqty: 3, family: 'Helmet' };
  const id = await t.addPart({ ...part, name: 'Helmet S' });
  await t.addPart({ ...part, name: 'Helmet M' });
  const prices = new Set();
  let changing = true;
  const readers = Array.from({ length: 8 }, async () => {
    for (; changing; await setImmediate()) prices.add(await read(t, id));
  });
  for (let turn = 0; turn < 20; turn++)
    await ok(t.admin.put('/settings', { currency: turn % 2 ? 'USD' : 'JPY' }));
  changing = false;
  await Promise.all(readers);
  expect([...prices]).toEqual([1500]);
});

test.each([
  [{ PORT: 'eighty' }, 'The setting PORT must be a whole number from 0 to 65535.'],
  [
    { DATABASE_URL: 'mysql://user:secret@host' },
    'The setting DATABASE_URL must start with postgres://, or be unset to use SQLite.',
  ],
  [{ PUBLIC_URL: 'https://example.com/shop' }, /^The setting PUBLIC_URL must be an address without a path/],
  [{ ADMIN_EMAIL: 'owner@example.com' }, /ADMIN_EMAIL and ADMIN_PASSWORD go together/],
  [
    { ADMIN_EMAIL: 'owner@example.com', ADMIN_PASSWORD: 'abc' },
    /ADMIN_PASSWORD must be 6 characters or longer/,
  ],
  [{ RATE_LIMIT: 'maybe' }, /^The setting RATE_LIMIT must be true or false/],
])('%j stops the start', (env, message) => {
  expect(() => readConfig(env)).toThrow(message);
});

test('samples are off in production, and no proxy is trusted by default', () => {
  expect(readConfig({})).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    sampleData: true,
    proxies: 0,
    rateLimit: true,
  });
  expect(readConfig({ NODE_ENV: 'production', TRUST_PROXY: 'on' })).toMatchObject({
    sampleData: false,
    proxies: 1,
  });
});
