import { afterEach, expect, test, vi } from 'vitest';
import { SKIPS } from '../../src/catalogue/bulk-changes/change-one.ts';
import { startOfDay } from '../../src/platform/calendar/calendar.ts';
import { ok, PART, testShop } from '../support/shop.ts';

const setClock = (time) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
afterEach(() => vi.useRealTimers());

const listed = async (caller, query) =>
  (await ok(caller.get('/parts', { range: [0, 9], ...query }))).map(
    ({ name, yourPrice }) => `${name} ${yourPrice}`,
  );

test.each([
  ['2030-07-01', 'Europe/Amsterdam', '2030-06-30T22:00'],
  ['2030-01-01', 'Pacific/Kiritimati', '2029-12-31T10:00'],
  ['2030-01-01', 'Pacific/Pago_Pago', '2030-01-01T11:00'],
  ['2030-01-01', 'Asia/Kathmandu', '2029-12-31T18:15'],
  // The clocks there went from 24:00 straight to 01:00.
  ['2018-11-04', 'America/Sao_Paulo', '2018-11-04T03:00'],
])('%s begins in %s at %s UTC', (day, timeZone, start) => {
  expect(startOfDay(day, timeZone).toISOString()).toBe(`${start}:00.000Z`);
});

test("a sale runs for exactly its days in the shop's time zone, in lists, their order and orders", async () => {
  setClock('2030-07-01T12:00Z');
  const t = await testShop();
  await ok(t.admin.put('/settings', { timeZone: 'Europe/Amsterdam' }));
  const sale = { price: 8, from: '2030-07-02', until: '2030-07-03' };
  const id = await t.addPart({ name: 'Lever', price: 20, maxqty: 50, sale });
  await t.addPart({ name: 'Bulb', price: 10 });

  for (const [time, isRunning] of [
    ['2030-07-01T21:59:59.999Z', false],
    ['2030-07-01T22:00:00.000Z', true],
    ['2030-07-03T21:59:59.999Z', true],
    ['2030-07-03T22:00:00.000Z', false],
  ]) {
    setClock(time);
    const yourPrice = isRunning ? 8 : 20;
    const part = await ok(t.visitor.get(`/parts/${id}`));
    expect(part, time).toMatchObject({ price: 20, yourPrice, sale: isRunning ? sale : null });
    expect(part.wasPrice).toBe(isRunning ? 20 : undefined);
    expect((await t.part(id)).sale).toEqual(sale);
    expect(await listed(t.visitor, { sort: ['price', 'ASC'] })).toEqual(
      isRunning ? ['Lever 8', 'Bulb 10'] : ['Bulb 10', 'Lever 20'],
    );
    expect(await listed(t.visitor, { filter: { sale: 'running' } })).toEqual(isRunning ? ['Lever 8'] : []);
    expect((await ok(t.visitor.get('/search'))).facets.onSale).toBe(isRunning ? 1 : undefined);
    expect(await listed(t.admin, { filter: { sale: 'planned' } })).toHaveLength(
      time < '2030-07-01T22' ? 1 : 0,
    );
    expect((await t.order(await t.placeOrder(id, 2))).totalPrice).toBe(2 * yourPrice);
  }

  // It is still the third of July in London. An instant is the same everywhere.
  const timed = await t.addPart({ name: 'Grip', sale: { price: 5, until: '2030-07-04T00:00:00+02:00' } });
  await ok(t.admin.put('/settings', { timeZone: 'Europe/London' }));
  expect(await listed(t.visitor, { sort: ['price', 'ASC'] })).toEqual(['Grip 5', 'Lever 8', 'Bulb 10']);
  setClock('2030-07-03T22:00:00.001Z');
  expect((await t.part(timed)).yourPrice).toBe(19.99);
});

test('the crossed-out price is the lowest of the 30 days before the reduction', async () => {
  const day = (number) => new Date(Date.UTC(2030, 0, 1 + number)).toISOString().slice(0, 10);
  const sale = (price, from, until) => ({
    sale: { price, from: from && day(from), until: until && day(until) },
  });
  // Each part is made on day 0 at 100, is changed on the days given, and is looked at on day 60.
  const stories = {
    'a plain sale': [100, { 59: sale(80) }],
    'made with a sale': [100, { 0: sale(80) }],
    'made with a sale, and the list price raised': [100, { 0: sale(80), 5: { price: 200 } }],
    'raised the day before': [100, { 58: { price: 150 }, 59: sale(80) }],
    'raised with the sale, to hide a rise': [undefined, { 59: { price: 150, ...sale(120) } }],
    'raised 29 days before': [100, { 30: { price: 150 }, 59: sale(80) }],
    'raised 30 days before': [150, { 29: { price: 150 }, 59: sale(80) }],
    'an earlier sale': [90, { 1: sale(90, 20, 29), 59: sale(80) }],
    'an earlier sale that is too long ago': [100, { 1: sale(90, 20, 28), 59: sale(80) }],
    'an earlier, deeper sale': [undefined, { 40: sale(70), 41: { sale: null }, 59: sale(80) }],
    'a planned sale that never ran': [100, { 40: sale(50, 45), 41: { sale: null }, 59: sale(80) }],
    'a sale that is deepened': [90, { 40: sale(90), 59: sale(80) }],
    'a sale that is extended': [100, { 5: sale(80, null, 41), 41: sale(80, null, 70) }],
    'a sale that is backdated': [90, { 40: { price: 90 }, 41: { price: 100 }, 59: sale(80, 1) }],
    'lowered after the sale was planned': [90, { 1: sale(80, 59), 40: { price: 90 }, 41: { price: 100 } }],
    'planned for when a low price is forgotten': [150, { 1: { price: 150, ...sale(80, 59) } }],
    'the list price lowered in the sale': [90, { 40: sale(80), 41: { price: 90 } }],
    'the list price lowered below the sale': [undefined, { 40: sale(80), 41: { price: 70 } }],
  };
  setClock(day(0));
  const t = await testShop();
  const ids = {};
  for (const [name, [, changes]] of Object.entries(stories))
    ids[name] = await t.addPart({ name, price: 100, ...changes[0] });

  let admin;
  for (let today = 1; today < 60; today++) {
    const changes = Object.entries(stories).filter(([, [, each]]) => each[today]);
    setClock(day(today));
    // A sign-in does not last through the whole story.
    if (changes.length > 0) admin = await t.user('admin');
    for (const [name, [, each]] of changes) await ok(admin.put(`/parts/${ids[name]}`, each[today]));
  }
  setClock(day(60));
  const shown = (await ok(t.visitor.get('/parts'))).map(({ name, wasPrice }) => [name, wasPrice]);
  expect(shown).toEqual(Object.entries(stories).map(([name, [wasPrice]]) => [name, wasPrice]));

  const partId = ids['an earlier sale'];
  const history = await ok(admin.get(`/parts/${partId}/prices`));
  expect(history.map(({ since, price, paid }) => [since.slice(0, 10), price, paid])).toEqual([
    [day(59), 100, 80],
    [day(30), 100, 100],
    [day(20), 100, 90],
    [day(0), 100, 100],
  ]);
  const preview = (query) => ok(admin.get(`/sale-preview?partId=${partId}&listPrice=100&${query}`));
  expect(await preview('price=70')).toEqual({ state: 'running', wasPrice: 80 });
  expect(await preview(`price=85&from=${day(61)}`)).toEqual({ state: 'planned', wasPrice: null });
  expect(await preview(`price=70&from=${day(90)}`)).toEqual({ state: 'planned', wasPrice: 100 });
  expect(await preview(`price=70&until=${day(59)}`)).toEqual({ state: 'over', wasPrice: null });
});

test('a line pays the lowest of the list price, the sale and its break, also after a change of currency', async () => {
  const t = await testShop();
  const breaks = [
    { quantity: 5, price: 9.5 },
    { quantity: 10, price: 7.25 },
  ];
  const id = await t.addPart({ price: 10, maxqty: 99, breaks: breaks.toReversed() });
  const total = async (quantity) => (await t.order(await t.placeOrder(id, quantity))).totalPrice;
  expect(await ok(t.visitor.get('/parts'))).toMatchObject([{ yourPrice: 10, breaks }]);
  expect([await total(4), await total(5), await total(10)]).toEqual([40, 47.5, 72.5]);

  await ok(t.admin.put(`/parts/${id}`, { price: 12, sale: { price: 8.5 } }));
  expect([await total(9), await total(10)]).toEqual([76.5, 72.5]);

  await ok(t.admin.put('/settings', { currency: 'JPY' }));
  expect(await t.part(id)).toMatchObject({
    price: 12,
    yourPrice: 9,
    wasPrice: 10,
    breaks: [{ price: 10 }, { price: 7 }],
  });
  expect(await ok(t.admin.get(`/parts/${id}/prices`))).toMatchObject([{ paid: 9 }, { paid: 10 }]);
  expect(await ok(t.admin.put(`/parts/${id}`, { sale: null, breaks: [] }))).toMatchObject({
    yourPrice: 12,
    sale: null,
    breaks: [],
  });
});

test('a sale or breaks that make no sense are refused, but stored ones may be sent back', async () => {
  const t = await testShop();
  const at = (quantity, price) => ({ quantity, price });
  for (const [fields, words] of [
    [{ sale: { price: 19.99 } }, 'sale.price must be below the list price'],
    [{ sale: { price: 0 } }, 'sale.price must be above 0'],
    [{ sale: { price: 1.005 } }, 'sale.price must have at most 2 decimals'],
    [{ sale: { price: 5, until: '2030-02-30' } }, 'sale.until must be a day'],
    [{ sale: { price: 5, from: '2030-01-01T10:00' } }, 'sale.from must be a day'],
    [{ sale: { price: 5, from: '0001-01-01' } }, 'sale.from must be a day'],
    [{ sale: { price: 5, from: '2030-01-02', until: '2030-01-01' } }, 'sale.until must not be before'],
    [{ sale: { price: 5, to: '2030-01-02' } }, 'to'],
    [{ breaks: [at(1, 5)] }, 'from 2 to'],
    [{ breaks: [at(5, 5), at(5, 4)] }, 'a quantity of their own'],
    [{ breaks: [at(5, 20)] }, 'below the list price'],
    [{ breaks: [at(5, 5), at(9, 6)] }, 'get cheaper'],
    [{ breaks: Array.from({ length: 11 }, (_, n) => at(n + 2, 15 - n)) }, 'breaks must be at most 10'],
  ]) {
    const { status, body } = await t.admin.post('/addpart', { ...PART, ...fields });
    expect([status, body.message]).toEqual([400, expect.stringContaining(words)]);
  }

  const id = await t.addPart({ sale: { price: 15 }, breaks: [at(5, 12)] });
  const { version } = await t.part(id);
  await ok(t.admin.put(`/parts/${id}`, { sale: { price: 14 } }));
  expect((await t.admin.put(`/parts/${id}`, { price: 9, ifVersion: version })).status).toBe(409);
  const { sale, breaks } = await t.part(id);
  expect(await ok(t.admin.put(`/parts/${id}`, { price: 9, sale, breaks }))).toMatchObject({ yourPrice: 9 });
});

test('sales, weights and classes are set in bulk, and lists find the parts by them', async () => {
  const t = await testShop();
  const bulk = (change, more) => ok(t.admin.post('/parts/bulk', { filter: {}, change, ...more }));
  const reasons = ({ skipped }) => skipped.map(({ reason }) => reason);
  const lever = await t.addPart({ name: 'Lever', price: 19.99, taxClass: 'Books' });
  const washer = await t.addPart({ name: 'Washer', price: 0.02, taxClass: 'books', weight: 0 });
  await ok(t.admin.put(`/parts/${lever}`, { price: 30 }));

  const sale = { percent: 15, until: '2999-12-31' };
  const preview = await bulk({ sale }, { preview: true });
  expect(preview.examples).toMatchObject([{ newPrice: 30, sale: { price: 25.5, wasPrice: null } }]);
  expect(reasons(preview)).toEqual([SKIPS.noReduction]);
  expect(await bulk({ sale }, { ifVersion: preview.version })).toEqual(preview);
  expect((await t.part(lever)).sale).toEqual({ price: 25.5, from: null, until: '2999-12-31' });
  expect(reasons(await bulk({ sale }))).toEqual([SKIPS.same, SKIPS.noReduction]);
  expect((await bulk({ sale: { price: 9 } })).examples).toMatchObject([{ sale: { wasPrice: 19.99 } }]);
  await bulk({ pricePercent: 10 });
  expect(await t.part(lever)).toMatchObject({ price: 33, yourPrice: 9, wasPrice: 19.99 });
  expect(reasons(await bulk({ sale: null }))).toEqual([SKIPS.noSale]);
  expect(await listed(t.visitor)).toEqual(['Lever 33', 'Washer 0.02']);
  for (const wrong of [{}, { price: 5, percent: 5 }, { percent: 100 }, { price: 0.001 }])
    expect((await t.admin.post('/parts/bulk', { filter: {}, change: { sale: wrong } })).status).toBe(400);

  await bulk({ weight: 900, shippingClass: 'Bulky' }, { filter: { hasWeight: false } });
  expect(await t.part(lever)).toMatchObject({ weight: 900, shippingClass: 'Bulky' });
  expect(await t.part(washer)).toMatchObject({ weight: 0, shippingClass: '' });
  expect(await listed(t.visitor, { filter: { shippingClass: 'BULKY', taxClass: 'BOOKS' } })).toEqual([
    'Lever 33',
  ]);
  expect(await ok(t.admin.get('/parts/classes'))).toEqual({
    tax: [{ name: 'Books', count: 2 }],
    shipping: [{ name: 'Bulky', count: 1 }],
  });
  expect((await t.part(await t.addPart({ name: 'Classes' }))).slug).toBe('part-classes');
});
