import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';

test('the quote and the checkout name the part whose price or stock has changed', async () => {
  const t = await testShop();
  const [cable, oil, gone] = [
    await t.addPart(),
    await t.addPart({ name: 'Oil', price: 5 }),
    await t.addPart({ hidden: true }),
  ];
  await ok(t.admin.put(`/parts/${oil}`, { price: 6 }));
  const lines = [
    { partId: cable, quantity: 11 },
    { partId: oil, quantity: 2, price: 5 },
    { partId: gone, quantity: 1 },
  ];
  const messages = [
    'Not Available: Clutch Cable. Order from 1 to 10.',
    'The price of Oil has changed. It is now $6.00.',
  ];

  const quote = await ok(t.visitor.post('/basket/quote', { lines }));
  expect(quote.lines.map(({ problem }) => problem.message)).toEqual([
    ...messages,
    'This part is no longer sold.',
  ]);
  expect([quote.lines[2].part, quote.grandTotal]).toEqual([null, 231.89]);
  for (const [index, message] of messages.entries()) {
    expect(await t.customer.post('/order', { lines: [lines[index]], phone: '1' })).toMatchObject({
      status: 409,
      body: { message },
    });
  }
});

test('the owner sells the last unit over the counter, once, to someone without an account', async () => {
  const t = await testShop();
  const partId = await t.addPart({ minqty: 5, maxqty: 1 });
  const enter = (more, key) =>
    t.admin.post(
      '/order/counter',
      { custName: 'Walk-in', lines: [{ partId, quantity: 1 }], ...more },
      { headers: { 'idempotency-key': key } },
    );
  const [first, repeat] = await Promise.all([ok(enter({}, 'a')), ok(enter({}, 'a'))]);
  expect(repeat).toEqual(first);
  expect((await enter({}, 'b')).body.code).toBe('not_available');
  expect(await t.order(first.insertedId)).toMatchObject({ userId: null, custName: 'Walk-in', email: '' });
  expect(await ok(t.admin.get('/mail'))).toEqual([]);

  for (const move of ['cancel', 'reinstate', 'cancel'])
    await ok(t.admin.post(`/order/${first.insertedId}/${move}`));
  await ok(enter({ userId: t.customer.id }, 'c'));
  expect(await ok(t.customer.get(`/order?email=${t.customer.email}`))).toHaveLength(1);
});

test('a blocked customer can see old orders, but neither order nor review', async () => {
  const t = await testShop();
  const partId = await t.addPart();
  const id = await t.placeOrder(partId);
  await ok(t.admin.put(`/user/blocked/${t.customer.email}`));
  expect((await t.customer.post('/order', { partId, orderData: 1, phone: '1' })).body.code).toBe('blocked');
  expect((await t.customer.post('/review', { rating: 1, comment: 'x' })).body.code).toBe('blocked');
  await ok(t.customer.get(`/order/${id}`));
  await ok(t.admin.delete(`/user/blocked/${t.customer.email}`));
  await t.placeOrder(partId);
});

test('an order records the bike, and how each part fitted it', async () => {
  const t = await testShop();
  const fitment = [{ make: 'Honda', model: 'CBR 600 RR', yearFrom: 2007, yearTo: 2012, note: 'Front' }];
  const kinds = [{ fitment }, { fitment: [{ make: 'Yamaha', model: 'R6' }] }, { universal: true }, {}];
  const lines = [];
  for (const kind of kinds) lines.push({ partId: await t.addPart(kind), quantity: 1 });
  const bike = { make: 'Honda', model: 'CBR600RR', year: 2009 };
  const order = await t.order((await ok(t.customer.post('/order', { lines, bike, phone: '1' }))).insertedId);
  expect(order.bike).toEqual(bike);
  expect(order.lines.map(({ fit }) => fit.state)).toEqual(['fits', 'notListed', 'universal', 'noData']);
  expect(await t.order(await t.placeOrder(lines[0].partId))).toMatchObject({
    bike: null,
    lines: [{ fit: null }],
  });
});
