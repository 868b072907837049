import { describe, expect, test } from 'vitest';
import { ok, PART, testShop } from '../support/shop.ts';
import { fileForm } from '../support/uploads.ts';

const keyed = (key) => ({ headers: { 'idempotency-key': key } });
const outcome = (user, key = 'k') => ok(user.get(`/attempts?key=${key}`));
const phone = '555 0100';

// Each prepares a call: who makes it, its path, its body by a number, and the table that gets a row.
const CALLS = {
  order: (t, partId) => [t.customer, '/order', (orderData) => ({ partId, orderData, phone }), 'orders'],
  'counter order': (t, partId) => [
    t.admin,
    '/order/counter',
    (quantity) => ({ custName: 'Walk-in', phone, lines: [{ partId, quantity }] }),
    'orders',
  ],
  review: (t) => [t.customer, '/review', (rating) => ({ rating, comment: 'Quick' }), 'reviews'],
  part: (t) => [t.admin, '/addpart', (price) => ({ ...PART, price }), 'parts'],
  adjustment: (t, partId) => [
    t.admin,
    `/parts/${partId}/stock`,
    (change) => ({ change, reason: 'Found' }),
    'stock_movements',
  ],
  async refund(t, partId) {
    const id = await t.placeOrder(partId);
    await t.pay(id);
    return [t.admin, `/order/${id}/refunds`, (amount) => ({ amount }), 'refunds'];
  },
  upload: (t) => [
    t.admin,
    '/imports',
    (price) => fileForm(`name,price\nHose,${price}\n`, { field: 'file', name: 'list.csv', type: 'text/csv' }),
    'imports',
  ],
};

const rowsIn = async (t, table) => (await t.db.selectFrom(table).selectAll().execute()).length;

describe.each(Object.entries(CALLS))('%s', (_name, prepare) => {
  test('one key makes one, even sent five times at once, and a new key makes another', async () => {
    const t = await testShop();
    const [user, path, body, table] = await prepare(t, await t.addPart());
    const before = await rowsIn(t, table);
    expect(await outcome(user)).toEqual({ state: 'open', id: null });

    const answers = await Promise.all([1, 2, 3, 4, 5].map(() => ok(user.post(path, body(1), keyed('k')))));
    expect(new Set(answers.map(({ insertedId, _id, onHand }) => insertedId ?? _id ?? onHand)).size).toBe(1);
    expect(await user.post(path, body(2), keyed('k'))).toMatchObject({
      status: 409,
      body: { code: 'key_reused' },
    });
    expect(await rowsIn(t, table)).toBe(before + 1);
    expect((await outcome(user)).state).toBe('done');
    expect(await outcome(await t.user('admin'))).toEqual({ state: 'open', id: null });

    await ok(user.post(path, body(1), keyed('another')));
    expect(await rowsIn(t, table)).toBe(before + 2);
  });
});

test('a payment that is recorded again with its key succeeds, and without it is refused', async () => {
  const t = await testShop();
  const id = await t.placeOrder(await t.addPart());
  const record = (key) => t.admin.post(`/order/${id}/payments`, { method: 'offline' }, keyed(key));
  await Promise.all([1, 2, 3].map(() => ok(record('k'))));
  expect((await record('another')).status).toBe(409);
  expect(await rowsIn(t, 'payments')).toBe(1);
  expect(await outcome(t.admin)).toEqual({ state: 'done', id });
});

test('a test mail is queued once for each key', async () => {
  const t = await testShop();
  for (const key of ['k', 'k', 'another']) await ok(t.admin.post('/mail/test', undefined, keyed(key)));
  expect(await rowsIn(t, 'mails')).toBe(2);
});

test('a repeat is answered though the first took the last units, the SKU or all the money', async () => {
  const t = await testShop();
  const twice = async (user, path, body) => {
    const first = await ok(user.post(path, body, keyed('k')));
    expect(await ok(user.post(path, body, keyed('k')))).toEqual(first);
    return first.insertedId;
  };
  const partId = await twice(t.admin, '/addpart', { ...PART, sku: 'ONLY-1' });
  const id = await twice(t.customer, '/order', { partId, orderData: 10, phone });
  await t.pay(id);
  await twice(t.admin, `/order/${id}/refunds`, {});
});

test('a refusal leaves the key unused', async () => {
  const t = await testShop();
  const partId = await t.addPart();
  const order = (orderData) => t.customer.post('/order', { partId, orderData, phone }, keyed('k'));
  expect((await order(99)).status).toBe(409);
  expect((await outcome(t.customer)).state).toBe('open');
  await ok(order(1));
});

test('a cancelled order is void, though its key still makes no other', async () => {
  const t = await testShop();
  const body = { partId: await t.addPart(), orderData: 1, phone };
  const { insertedId: id } = await ok(t.customer.post('/order', body, keyed('k')));
  await ok(t.admin.post(`/order/${id}/cancel`));
  expect(await outcome(t.customer)).toEqual({ state: 'void', id });
  expect((await ok(t.customer.post('/order', body, keyed('k')))).insertedId).toBe(id);
  await ok(t.admin.post(`/order/${id}/reinstate`));
  expect(await outcome(t.customer)).toEqual({ state: 'done', id });
});

test('the key of a practice order goes with it', async () => {
  const t = await testShop();
  const body = { partId: await t.addPart(), orderData: 1, phone };
  await ok(t.customer.post('/order', body, keyed('k')));
  await ok(t.admin.post('/settings/trading', { removeOrders: 1 }));
  await t.order((await ok(t.customer.post('/order', body, keyed('k')))).insertedId);
});
