import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { expect, test } from 'vitest';
import { everyRow } from '../support/books.ts';
import { cardShop } from '../support/card-shop.ts';
import { lettersTo } from '../support/letters.ts';
import { ok, testShop } from '../support/shop.ts';
import { ADDRESS, shopWithDelivery } from '../support/trading.ts';

const bulk = (t, action, filter = {}, more = {}) =>
  ok(t.admin.post('/order/bulk', { action, filter, ...more }));
const reasons = ({ skipped }) =>
  Object.fromEntries(skipped.map(({ reason, rows }) => [reason, rows.map(({ name }) => name)]));

test('marking paid invoices each order, and skips those that cannot be paid or have another total', async () => {
  const t = await shopWithDelivery();
  const [cancelled, changed, unseen] = [
    await t.placeOrder(t.parts[0]),
    await t.placeOrder(t.parts[0]),
    await t.placeOrder(t.parts[0]),
  ];
  await ok(t.customer.post(`/order/${cancelled}/cancel`));
  const before = await everyRow(t.db);
  const preview = await bulk(t, 'pay', { id: [t.id, cancelled, changed] }, { preview: true });
  expect(preview).toMatchObject({
    matched: 3,
    changed: 2,
    orders: [{ grandTotal: 100 }, { grandTotal: 45 }],
  });
  expect(await everyRow(t.db)).toEqual(before);

  await ok(t.customer.put(`/order/${changed}/delivery`, { method: 'post', address: ADDRESS }));
  const amounts = Object.fromEntries(preview.orders.map(({ _id, grandTotal }) => [_id, grandTotal]));
  const report = await bulk(t, 'pay', {}, { amounts, tender: 'transfer' });
  expect(report).toMatchObject({ matched: 4, changed: 1, orders: [{ _id: t.id, paid: true }] });
  expect(reasons(report)).toEqual({
    'Only an open, unpaid order can be paid.': ['Order 1002'],
    'Its total is not one that was shown.': ['Order 1003', 'Order 1004'],
  });
  expect((await t.order(t.id)).invoices).toMatchObject([{ total: 100 }]);
  expect((await t.order(t.id)).payment.tender).toBe('transfer');
  expect((await t.order(unseen)).paid).toBe(false);
});

test('two calls at once pay and ship each order once', async () => {
  const t = await shopWithDelivery();
  for (const action of ['pay', 'ship']) {
    const reports = await Promise.all([bulk(t, action), bulk(t, action)]);
    expect(reports.map(({ changed }) => changed).sort()).toEqual([0, 1]);
  }
  const subjects = (await lettersTo(t.db, t.customer.email)).map(({ subject }) => subject);
  expect(subjects.slice(2)).toEqual(['Order 1001 is paid', 'Order 1001 has been shipped']);
});

test('shipping skips what is unpaid, for collection or not on the shelf, and goes on with the rest', async () => {
  const t = await shopWithDelivery();
  const missing = await t.addPart({ name: 'Gasket' });
  const delivered = async (partId) => {
    const id = await t.placeOrder(partId);
    await ok(t.customer.put(`/order/${id}/delivery`, { method: 'post', address: ADDRESS }));
    return id;
  };
  const ids = [await t.placeOrder(t.parts[0]), await delivered(missing), await delivered(t.parts[0])];
  await bulk(t, 'pay', { _id: ids });
  await ok(t.admin.post(`/parts/${missing}/stock`, { count: 0, reason: 'Stocktake' }));

  const slips = await bulk(t, 'print');
  expect(slips.orders.map(({ _id }) => _id)).toEqual([ids[0], ids[2]]);
  expect(reasons(slips)).toEqual({
    'Only an open, paid order is packed.': ['Order 1001'],
    'There is too little of Gasket on the shelf. Correct its stock first.': ['Order 1003'],
  });

  const report = await bulk(t, 'ship');
  expect(report.orders).toMatchObject([
    { number: 1004, fulfilmentStatus: 'shipped', lines: [{ shipped: 1 }] },
  ]);
  expect(reasons(report)).toEqual({
    'Only an open, paid order can be shipped.': ['Order 1001'],
    'It is for collection.': ['Order 1002'],
    'There is too little of Gasket on the shelf. Correct its stock first.': ['Order 1003'],
  });
});

test('an order whose card may have been charged, or that has a payment problem, is left to be looked at', async () => {
  const t = await cardShop();
  const intent = await t.payAtStripe();
  await ok(t.customer.put(`/order/${t.id}/payments/card`, { submitted: true }));
  expect(reasons(await bulk(t, 'pay'))).toEqual({
    'A card payment for it is being checked.': ['Order 1001'],
  });

  await ok(t.check());
  t.stripe.dispute(intent);
  await ok(t.check());
  expect(reasons(await bulk(t, 'print'))).toEqual({ 'It has a payment problem.': ['Order 1001'] });
});

test('a filter picks the rows that the list shows, and an empty selection picks none', async () => {
  const t = await testShop();
  const [cable, chain] = [await t.addPart(), await t.addPart({ name: 'Chain' })];
  const [first, second] = [await t.placeOrder(cable), await t.placeOrder(chain)];
  expect(await bulk(t, 'pay', { id: [] })).toMatchObject({ matched: 0, changed: 0 });
  expect((await bulk(t, 'pay', { q: 'chain' })).orders).toMatchObject([{ _id: second }]);
  const report = await bulk(t, 'pay', { stage: 'awaiting_payment', id: [first, second, second] });
  expect(report).toMatchObject({ matched: 2, changed: 1 });
  expect(reasons(report)).toEqual({ 'It is no longer in this list.': ['Order 1002'] });
});

test('more orders than the limit are refused, and none of them changes', async () => {
  const t = await testShop();
  const partId = await t.addPart({ maxqty: 1000 });
  await Promise.all(Array.from({ length: LIMITS.bulkOrders + 1 }, () => t.placeOrder(partId)));
  expect(await t.admin.post('/order/bulk', { action: 'pay', filter: {} })).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining('At most 500 orders') },
  });
  expect(await ok(t.admin.get('/order/counts'))).toMatchObject({ to_pack: 0 });
});

test('a request that is unclear is refused, and pays nothing', async () => {
  const t = await testShop();
  const id = await t.placeOrder(await t.addPart());
  for (const more of [{ dryRun: true }, { amount: {} }, { filter: { id: [id, 'abc'] } }]) {
    const { status } = await t.admin.post('/order/bulk', { action: 'pay', filter: {}, ...more });
    expect(status, JSON.stringify(more)).toBe(400);
  }
  expect(await ok(t.admin.get(`/order/${id}`))).toMatchObject({ paid: false });
});
