import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/database/values.ts';
import { expireOrders } from '../../src/selling/cancellations/expire-orders.ts';
import { advanceClock, ok, testShop } from '../support/shop.ts';

const phone = '555 0100';
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));
const tally = (answers) => {
  const counts = {};
  for (const { status } of answers) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
};

test('50 buyers race for 10 sellable units and exactly 10 are sold', async () => {
  const t = await testShop();
  const partId = await t.addPart({ maxqty: 11 });
  const buyers = await times(50, () => t.user());
  const answers = await times(50, (index) => buyers[index].post('/order', { partId, orderData: 1, phone }));
  expect(tally(answers)).toEqual({ 200: 10, 409: 40 });
  expect(await t.part(partId)).toMatchObject({ maxqty: 1, reserved: 10, inStock: false });
  expect(await ok(t.admin.get('/order'))).toHaveLength(10);
});

test('baskets racing for the same parts in opposite order neither deadlock nor oversell', async () => {
  const t = await testShop();
  const ids = await times(3, () => t.addPart({ maxqty: 16 }));
  const buyers = await times(40, () => t.user());
  const answers = await times(40, (index) => {
    const lines = (index % 2 ? ids : ids.toReversed()).map((partId) => ({ partId, quantity: 1 }));
    return buyers[index].post('/order', { lines, phone });
  });
  expect(tally(answers)).toEqual({ 200: 15, 409: 25 });
  for (const id of ids) expect((await t.part(id)).reserved).toBe(15);
});

test('an Idempotency-Key sent ten times at once makes one order', async () => {
  const t = await testShop();
  const partId = await t.addPart();
  const answers = await times(10, () =>
    ok(
      t.customer.post('/order', { partId, orderData: 2, phone }, { headers: { 'idempotency-key': 'once' } }),
    ),
  );
  expect(new Set(answers.map(({ insertedId }) => insertedId)).size).toBe(1);
  expect((await t.part(partId)).reserved).toBe(2);
});

test('cancelling many times, while the order expires, returns stock once', async () => {
  const t = await testShop();
  const partId = await t.addPart();
  await t.placeOrder(partId, 4).then((id) => ok(t.admin.post(`/order/${id}/hold`)));
  const id = await t.placeOrder(partId, 3);
  advanceClock(8 * DAY);
  await Promise.all([
    times(5, () => t.customer.post(`/order/${id}/cancel`)),
    times(3, () => expireOrders(t.shop)),
  ]);
  expect(await t.part(partId)).toMatchObject({ maxqty: 7, reserved: 4 });
  expect((await t.order(id)).events).toHaveLength(2);
});

test('an order is paid or cancelled, never both, and paid once', async () => {
  const t = await testShop();
  const partId = await t.addPart({ maxqty: 100 });
  for (const id of await times(10, () => t.placeOrder(partId))) {
    const answers = await times(4, (index) =>
      (index + Number(id)) % 2
        ? t.customer.post(`/order/${id}/cancel`)
        : t.admin.post(`/order/${id}/payments`, { method: 'offline' }),
    );
    expect(tally(answers)).toEqual({ 200: 1, 409: 3 });
  }
});

test("saving a part's description while it sells leaves the stock as the sales left it", async () => {
  const t = await testShop();
  const partId = await t.addPart({ maxqty: 50 });
  await times(40, (index) =>
    index % 2 ? t.placeOrder(partId) : ok(t.admin.put(`/parts/${partId}`, { description: `Edit ${index}` })),
  );
  expect(await t.part(partId)).toMatchObject({ maxqty: 30, onHand: 50, reserved: 20 });
});

test('a customer gets 20 open unpaid orders, however fast they are sent', async () => {
  const t = await testShop({ RATE_LIMIT: 'on' });
  const partId = await t.addPart({ maxqty: 100 });
  const answers = await times(25, () => t.customer.post('/order', { partId, orderData: 1, phone }));
  expect(tally(answers)).toEqual({ 200: 20, 409: 5 });
  await t.pay(answers.find(({ status }) => status === 200).body.insertedId);
  await t.placeOrder(partId);
});

test('two admins removing each other leave one', async () => {
  const t = await testShop();
  const second = await t.user('admin');
  await Promise.all([
    t.admin.delete(`/user/admin/${second.email}`),
    second.delete(`/user/admin/${t.admin.email}`),
  ]);
  expect(await t.db.selectFrom('users').select('id').where('role', '=', 'admin').execute()).toHaveLength(1);
});
