import { afterAll, beforeAll, expect, test } from 'vitest';
import { editOrder } from '../support/edits.ts';
import { open } from '../support/pages.ts';
import { ok, openTestShop, testShop } from '../support/shop.ts';
import { setTerms, workshop } from '../support/trade.ts';
import { ADDRESS, TRADING } from '../support/trading.ts';

let t;
beforeAll(async () => {
  t = await openTestShop();
  await ok(
    t.admin.put('/settings', {
      ...TRADING,
      taxRates: [...TRADING.taxRates, { country: 'NL', taxClass: 'Books', rate: 9 }],
    }),
  );
});
afterAll(() => t.close());

let groups = 0;
/** A new group, and a workshop that is in it. */
async function inGroup(terms, shop = t) {
  const { insertedId: groupId } = await ok(
    shop.admin.post('/price-groups', { name: `Group ${++groups}`, ...terms }),
  );
  return { groupId, ...(await workshop(shop, { priceGroupId: groupId })) };
}

const part = (fields) => t.addPart({ price: 100, maxqty: 100, ...fields });
const priceOf = async (caller, id) => (await ok(caller.get(`/parts/${id}`))).yourPrice;
const categoryOf = async (id) => (await t.part(id)).categoryId;
const quoteOf = (caller, partId, quantity, more) =>
  ok(caller.post('/basket/quote', { lines: [{ partId, quantity }], ...more }));

test('the first exception wins: the part, its brand, its nearest category', async () => {
  const [plain, brake, pad, sintered, branded, own, fixed, dear] = [
    await part({ price: 19.99 }),
    await part({ category: 'Brakes' }),
    await part({ category: 'Brakes > Pads' }),
    await part({ category: 'Brakes > Pads > Sintered' }),
    await part({ category: 'Brakes > Pads', brand: 'Sämple' }),
    await part({ brand: 'Sämple' }),
    await part({ brand: 'Sämple' }),
    await part(),
  ];
  const terms = {
    percent: 12.5,
    exceptions: [
      { categoryId: await categoryOf(pad), percent: 20 },
      { categoryId: await categoryOf(brake), percent: 30 },
      { brand: 'SAMPLE', percent: 5 },
      { partId: own, percent: 0 },
      { partId: fixed, price: 61.5 },
      { partId: dear, price: 120 },
    ],
  };
  const buyer = await inGroup(terms);
  const parts = [plain, brake, pad, sintered, branded, own, fixed, dear];
  expect(await Promise.all(parts.map((id) => priceOf(buyer, id)))).toEqual([
    17.49, 70, 80, 80, 95, 100, 61.5, 100,
  ]);
  expect(await ok(t.admin.post('/price-groups/trial', { ...terms, partId: sintered }))).toMatchObject({
    price: 100,
    tradePrice: 80,
    by: 'category',
    name: 'Brakes > Pads',
    percent: 20,
  });

  const sorted = async (caller) =>
    (await ok(caller.get('/parts', { sort: ['price', 'ASC'], filter: { _id: parts } }))).map(
      ({ _id }) => _id,
    );
  expect(await sorted(buyer)).toEqual([plain, fixed, brake, pad, sintered, branded, own, dear]);
  expect(await sorted(t.visitor)).toEqual(parts);
  await ok(t.admin.put(`/price-groups/${buyer.groupId}`, { exceptions: [{ partId: dear, price: 1 }] }));
  expect((await sorted(buyer))[0]).toBe(dear);
});

test('a unit costs the lowest of sale, break and trade price, in a quote, an order and an edit', async () => {
  const buyer = await inGroup({ percent: 20 });
  const breaks = [
    { quantity: 5, price: 90 },
    { quantity: 10, price: 75 },
  ];
  const [id, onSale] = [await part({ sale: { price: 85 }, breaks }), await part({ sale: { price: 70 } })];
  expect(await ok(buyer.get(`/parts/${id}`))).toMatchObject({
    price: 100,
    yourPrice: 80,
    isTradePrice: true,
    breaks: [breaks[1]],
  });
  expect(await ok(buyer.get(`/parts/${onSale}`))).not.toHaveProperty('isTradePrice');
  expect(await priceOf(buyer, onSale)).toBe(70);
  expect((await quoteOf(buyer, id, 5)).grandTotal).toBe(400);
  expect((await quoteOf(buyer, id, 10)).grandTotal).toBe(750);

  const userId = String(buyer.id);
  expect((await quoteOf(t.admin, id, 1, { userId })).grandTotal).toBe(80);
  expect(
    (await t.customer.post('/basket/quote', { lines: [{ partId: id, quantity: 1 }], userId })).status,
  ).toBe(403);
  const sale = { lines: [{ partId: id, quantity: 1 }], userId, custName: 'Test', phone: '', grandTotal: 80 };
  await ok(t.admin.post('/order/counter', sale));

  const request = { partId: id, orderData: 1, phone: '555 0100' };
  expect((await t.customer.post('/order', { ...request, totalPrice: 80 })).body.code).toBe('price_changed');
  const { insertedId } = await ok(buyer.post('/order', { ...request, totalPrice: 100 }));
  await ok(t.admin.put(`/price-groups/${buyer.groupId}`, { percent: 40 }));
  const { order } = await editOrder(t, insertedId, { add: [{ partId: onSale, quantity: 1 }] });
  expect(order.lines.map(({ price }) => price)).toEqual([80, 60]);
});

test('callers who ask at the same time, and one after another, each get their own prices', async () => {
  const replacement = await part({ name: 'Gasket Two', family: 'Gaskets' });
  const id = await part({ name: 'Gasket One', family: 'Gaskets', supersededBy: replacement });
  const [one, other, net] = [
    await inGroup({ percent: 13 }),
    await inGroup({ percent: 27 }),
    await workshop(t),
  ];
  await setTerms(t, net, { priceGroupId: one.groupId });
  await ok(net.put('/me/prices', { showsNet: true }));

  async function seenBy(caller) {
    const answers = await Promise.all([
      caller.get(`/parts/${id}`),
      caller.get('/parts'),
      caller.get('/parts', { filter: { q: 'gasket' } }),
      caller.get('/parts?bike={"make":"Honda","model":"CB500"}', { filter: { q: 'gasket' } }),
      caller.get('/search', { filter: { q: 'gasket' } }),
      caller.get('/search/suggestions?q=gasket'),
    ]);
    for (const { headers } of answers) expect(headers['cache-control']).toBe('no-store');
    const [detail, everything, list, forBike, search, suggested] = answers.map(({ body }) => body);
    const quoted = (await quoteOf(caller, id, 1)).lines[0].part;
    const parts = [
      detail,
      detail.replacement,
      detail.options,
      everything.slice(-2),
      list,
      forBike,
      search.parts,
      suggested.parts,
      quoted,
    ].flat();
    expect(parts).toHaveLength(15);
    return [
      ...new Set(parts.map(({ yourPrice, includedTax = 'gross' }) => `${yourPrice} ${includedTax}`)),
    ].join();
  }

  const callers = [one, t.visitor, other, net, t.customer];
  const expected = ['87 gross', '100 gross', '73 gross', '87 21', '100 gross'];
  expect(await Promise.all(callers.map(seenBy))).toEqual(expected);
  for (const [index, caller] of callers.entries()) expect(await seenBy(caller)).toBe(expected[index]);

  await ok(t.admin.put(`/price-groups/${one.groupId}`, { percent: 50 }));
  await setTerms(t, other, { priceGroupId: null });
  expect(await Promise.all([one, other, t.visitor].map(seenBy))).toEqual([
    '50 gross',
    '100 gross',
    '100 gross',
  ]);
});

test('a rendered page never holds a trade price, and hides the public one from a trade browser', async () => {
  const buyer = await inGroup({ percent: 12.35 });
  await part({ name: 'Swingarm' });
  const headers = { authorization: `Bearer ${buyer.token}`, cookie: 'prices=own' };
  const list = await open(t.app, '/parts?q=swingarm', { headers });
  const page = await open(t.app, '/parts/swingarm', { headers });
  for (const { status, body, headers } of [list, page]) {
    expect([status, headers['cache-control']]).toEqual([200, 'private, no-cache']);
    expect(body).not.toContain('87.65');
  }
  expect(list.texts('[class*="data-price:invisible"] [data-price]')).toEqual(['$100.00']);
  expect(page.texts('main').join()).not.toContain('$100.00');
});

test('without tax, the sums of a quote still make its total', async () => {
  const buyer = await inGroup({ percent: 10 });
  expect((await t.customer.put('/me/prices', { showsNet: true })).body.code).toBe('not_trade');
  await ok(buyer.put('/me/prices', { showsNet: true }));
  await ok(t.admin.post('/coupons', { code: 'TEN', percent: 10 }));
  const lines = [
    { partId: await part({ price: 3.33 }), quantity: 7 },
    { partId: await part({ price: 22.5, taxClass: 'books' }), quantity: 1 },
  ];
  const quote = await ok(
    buyer.post('/basket/quote', { lines, coupon: 'TEN', delivery: { method: 'post', address: ADDRESS } }),
  );
  expect(quote.lines.map(({ part, withoutTax }) => [part.includedTax, withoutTax])).toEqual([
    [21, { price: 2.48, total: 17.36 }],
    [9, { price: 18.58, total: 18.58 }],
  ]);
  const { totalPrice, discount, delivery } = quote.withoutTax;
  expect([totalPrice, quote.grandTotal]).toEqual([35.94, 43.12]);
  expect(totalPrice - discount + delivery + quote.tax).toBeCloseTo(quote.grandTotal, 5);
});

test('exceptions follow categories that are renamed, moved, merged and deleted', async () => {
  const [chain, belt, oil] = [
    await part({ category: 'Chains' }),
    await part({ category: 'Belts' }),
    await part({ category: 'Oils' }),
  ];
  const [chains, belts, oils] = await Promise.all([chain, belt, oil].map(categoryOf));
  const { insertedId: empty } = await ok(t.admin.post('/categories', { name: 'Empty' }));
  const exceptions = [
    [chains, 30],
    [oils, 0],
    [empty, 1],
  ].map(([categoryId, percent]) => ({ categoryId, percent }));
  const buyer = await inGroup({ percent: 10, exceptions });
  const prices = async () =>
    (await ok(buyer.get('/parts', { filter: { _id: [chain, belt, oil] } }))).map(
      ({ yourPrice }) => yourPrice,
    );
  expect(await prices()).toEqual([70, 90, 100]);

  await ok(t.admin.put(`/categories/${belts}`, { name: 'Drive', parentId: oils }));
  expect(await prices()).toEqual([70, 100, 100]);
  await ok(t.admin.post(`/categories/${chains}/merge`, { into: belts }));
  expect(await prices()).toEqual([70, 70, 100]);
  await ok(t.admin.post(`/categories/${belts}/merge`, { into: oils }));
  expect(await prices()).toEqual([100, 100, 100]);

  await ok(t.admin.delete(`/categories/${empty}`));
  const group = await ok(t.admin.get(`/price-groups/${buyer.groupId}`));
  expect(group.exceptions.map(({ name, percent }) => [name, percent])).toEqual([
    ['Oils', 0],
    ['', 1],
  ]);
  expect(await ok(t.admin.put(`/price-groups/${buyer.groupId}`, group))).toEqual(group);
});

test('a group that is wrong, or in use, is refused with the reason', async () => {
  const partId = await part({ name: 'Lever' });
  const buyer = await inGroup({ name: 'Garages', percent: 10 });
  for (const [terms, words] of [
    [{ name: 'GARAGES' }, 'already a price group'],
    [{ percent: 100 }, 'below 100'],
    [{ exceptions: [{ percent: 5 }] }, 'must name one'],
    [{ exceptions: [{ partId }] }, 'either percent or price'],
    [{ exceptions: [{ brand: 'A', price: 5 }] }, 'only for a part'],
    [{ exceptions: [{ partId, price: 5.001 }] }, 'decimal'],
    [{ exceptions: [{ categoryId: '999', percent: 5 }] }, 'no part or category'],
    [{ exceptions: [{ partId: 'lever', percent: 5 }] }, 'no part or category'],
    [
      {
        exceptions: [
          { partId, percent: 5 },
          { partId, price: 5 },
        ],
      },
      'Lever has two exceptions',
    ],
  ])
    expect(
      (await t.admin.post('/price-groups', { name: 'New', percent: 5, ...terms })).body.message,
    ).toContain(words);

  const path = `/price-groups/${buyer.groupId}`;
  expect(await t.admin.delete(path)).toMatchObject({ status: 409, body: { code: 'price_group_in_use' } });
  await setTerms(t, buyer, { priceGroupId: null });
  const [joining, deleting] = await Promise.all([
    t.admin.put(`/user/trade/${buyer.email}`, { priceGroupId: buyer.groupId }),
    t.admin.delete(path),
  ]);
  expect([joining, deleting].filter(({ status }) => status === 200)).toHaveLength(1);
});

test('a fixed price keeps its face value in another currency', async () => {
  const fresh = await testShop();
  const partId = await fresh.addPart({ price: 100 });
  const buyer = await inGroup({ percent: 0, exceptions: [{ partId, price: 61.5 }] }, fresh);
  expect(await priceOf(buyer, partId)).toBe(61.5);
  await ok(fresh.admin.put('/settings', { currency: 'JPY' }));
  expect(await priceOf(buyer, partId)).toBe(62);
});
