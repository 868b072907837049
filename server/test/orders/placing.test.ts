import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';

const phone = '555 0100';

test("the specified call makes an order, and 3 × 19.99 is 59.97 in the server's own words", async () => {
  const t = await testShop();
  const partId = await t.addPart();
  const { acknowledged, insertedId } = await ok(
    t.customer.post('/order', {
      partsName: 'Clutch Cable',
      custName: 'Somebody Else',
      email: 'else@example.com',
      totalPrice: 3 * 19.99,
      orderData: '3',
      paid: true,
      phone,
    }),
  );
  expect(acknowledged).toBe(true);
  expect(await ok(t.customer.get(`/order?email=${t.customer.email}`))).toMatchObject([
    {
      _id: insertedId,
      number: 1001,
      partsName: 'Clutch Cable',
      custName: t.customer.name,
      email: t.customer.email,
      phone,
      orderData: 3,
      totalPrice: 59.97,
      grandTotal: 59.97,
      paid: false,
    },
  ]);
  expect(await t.part(partId)).toMatchObject({ maxqty: 8, onHand: 11, reserved: 3 });
});

test.each([
  ['strict', { 2: 'quantity_too_low', 3: 'ok', 5: 'ok', 6: 'not_available' }],
  ['inclusive', { 1: 'quantity_too_low', 2: 'ok', 6: 'ok', 7: 'not_available' }],
])('%s limits hold for minqty 2 and maxqty 6', async (quantityLimits, expected) => {
  const t = await testShop();
  await ok(t.admin.put('/settings', { quantityLimits }));
  for (const [orderData, code] of Object.entries(expected)) {
    const partId = await t.addPart({ minqty: 2, maxqty: 6 });
    const { body } = await t.customer.post('/order', { partId, orderData, phone });
    expect(body.code ?? 'ok', `quantity ${orderData}`).toBe(code);
  }
});

test('a total that is not the price is refused', async () => {
  const t = await testShop();
  const refused = await t.customer.post('/order', {
    partId: await t.addPart(),
    orderData: 3,
    totalPrice: 59.96,
    phone,
  });
  expect(refused).toMatchObject({
    status: 409,
    body: { message: 'The price has changed: the total is now $59.97.' },
  });
});

test('a name must be exact and unique, and a hidden or deleted part cannot be ordered', async () => {
  const t = await testShop();
  const [first, second] = [await t.addPart(), await t.addPart()];
  const order = async (what) => (await t.customer.post('/order', { ...what, orderData: 1, phone })).body.code;
  expect(await order({ partsName: 'Clutch Cable' })).toBe('ambiguous_name');
  expect(await order({ partsName: 'clutch cable' })).toBe('not_found');
  await ok(t.admin.put(`/parts/${first}`, { hidden: true }));
  await ok(t.admin.delete(`/parts/${second}`));
  expect([await order({ partId: first }), await order({ partId: second })]).toEqual([
    'not_found',
    'not_found',
  ]);
});

test('several lines become one order or none, and a repeated part counts once', async () => {
  const t = await testShop();
  const [cable, oil] = [await t.addPart(), await t.addPart({ name: 'Oil', price: 5 })];
  const order = (...lines) =>
    t.customer.post('/order', { phone, lines: lines.map(([partId, quantity]) => ({ partId, quantity })) });

  expect((await order([cable, 1], [oil, 6], [oil, 5])).body.message).toBe(
    'Not Available: Oil. Order from 1 to 10.',
  );
  expect((await t.part(cable)).reserved).toBe(0);

  const { insertedId } = await ok(order([cable, 1], [oil, 2], [oil, 1]));
  expect(await t.order(insertedId)).toMatchObject({
    partsName: 'Clutch Cable, Oil',
    orderData: 4,
    totalPrice: 34.99,
  });
});

test("an order keeps its lines when the part's price changes and the part goes", async () => {
  const t = await testShop();
  const partId = await t.addPart({ sku: 'CC-1' });
  const id = await t.placeOrder(partId, 2);
  await ok(t.admin.put(`/parts/${partId}`, { name: 'Other', price: 1, sku: 'X' }));
  await ok(t.admin.delete(`/parts/${partId}`));
  expect((await t.order(id)).lines).toMatchObject([
    { name: 'Clutch Cable', sku: 'CC-1', price: 19.99, total: 39.98 },
  ]);
});

test('an Idempotency-Key is per user, and may not be used for another order', async () => {
  const t = await testShop();
  const partId = await t.addPart();
  const order = (user, orderData) =>
    user.post('/order', { partId, orderData, phone }, { headers: { 'idempotency-key': 'k' } });
  const first = await ok(order(t.customer, 1));
  expect(await ok(order(t.customer, '1'))).toEqual(first);
  expect(await order(t.customer, 2)).toMatchObject({ status: 409, body: { code: 'key_reused' } });
  expect((await ok(order(await t.user(), 1))).insertedId).not.toBe(first.insertedId);
});

test('a total too large to count exactly is refused', async () => {
  const t = await testShop();
  const partId = await t.addPart({ price: 100_000_000, maxqty: 1_000_000 });
  const { status, body } = await t.customer.post('/order', { partId, orderData: 999_999, phone });
  expect([status, body.message]).toEqual([400, 'An order must total at most $10,000,000,000.00.']);
});
