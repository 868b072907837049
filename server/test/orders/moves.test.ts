import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/database/values.ts';
import { expireOrders } from '../../src/selling/cancellations/expire-orders.ts';
import { advanceClock, ok, testShop } from '../support/shop.ts';

async function shopWithOrder() {
  const t = await testShop();
  const partId = await t.addPart();
  const id = await t.placeOrder(partId, 3);
  return { t, partId, id, move: (name) => t.admin.post(`/order/${id}/${name}`) };
}

test('an order is paid for what is due, once, then collected, and its history says who did it', async () => {
  const { t, partId, id, move } = await shopWithOrder();
  const pay = (amount) =>
    t.admin.post(`/order/${id}/payments`, { method: 'offline', amount, reference: 'Slip 7' });
  expect((await move('collect')).status).toBe(409);
  expect((await pay(59.96)).body).toEqual({ code: 'wrong_amount', message: 'The amount due is $59.97.' });
  expect(await ok(pay(59.97))).toMatchObject({
    paid: true,
    expiresAt: null,
    payment: { amount: 59.97, reference: 'Slip 7' },
  });
  expect((await pay(59.97)).status).toBe(409);
  expect((await move('cancel')).status).toBe(409);

  const { events } = await ok(move('collect'));
  expect(events.map(({ type, by }) => [type, by])).toEqual([
    ['placed', t.customer.name],
    ['paid', t.admin.name],
    ['collected', t.admin.name],
  ]);
  expect(JSON.stringify(await ok(t.customer.get(`/order/${id}`)))).not.toContain(t.admin.name);
  expect((await move('collect')).status).toBe(409);
  expect(await t.part(partId)).toMatchObject({ onHand: 8, reserved: 0, maxqty: 8 });
});

test('cancelling twice returns stock once', async () => {
  const { t, partId, move } = await shopWithOrder();
  expect([(await move('cancel')).status, (await move('cancel')).status]).toEqual([200, 409]);
  expect((await t.part(partId)).maxqty).toBe(11);
});

test('only an unpaid order that is not on hold expires, after seven days', async () => {
  const { t, partId, id } = await shopWithOrder();
  const [held, paid] = [await t.placeOrder(partId), await t.placeOrder(partId)];
  await ok(t.admin.post(`/order/${held}/hold`));
  await t.pay(paid);
  const statusesAfter = async (days) => {
    advanceClock(days * DAY);
    await expireOrders(t.shop);
    return Promise.all([id, held, paid].map(async (each) => (await t.order(each)).fulfilmentStatus));
  };
  expect(await statusesAfter(6.9)).toEqual(['open', 'open', 'open']);
  expect(await statusesAfter(0.2)).toEqual(['cancelled', 'open', 'open']);
  expect((await t.order(id)).events.at(-1)).toMatchObject({ type: 'expired', by: null });
  await ok(t.admin.post(`/order/${held}/release`));
  expect(await statusesAfter(6.9)).toEqual(['cancelled', 'open', 'open']);
  expect(await statusesAfter(0.2)).toEqual(['cancelled', 'cancelled', 'open']);
  expect((await t.part(partId)).maxqty).toBe(10);
});

test('a cancelled order is reinstated only if stock allows, and can be cancelled again', async () => {
  const { t, partId, move } = await shopWithOrder();
  await ok(move('cancel'));
  const rival = await t.placeOrder(partId, 9);
  expect((await move('reinstate')).body.code).toBe('not_available');
  await ok(t.admin.post(`/order/${rival}/cancel`));
  expect(await ok(move('reinstate'))).toMatchObject({
    fulfilmentStatus: 'open',
    expiresAt: expect.any(String),
  });
  expect((await t.part(partId)).maxqty).toBe(8);
  await ok(move('cancel'));
  expect((await t.part(partId)).maxqty).toBe(11);
});

test('deleting an unpaid order cancels and hides it', async () => {
  const { t, partId, id } = await shopWithOrder();
  expect((await ok(t.admin.delete(`/order/${id}`))).deletedCount).toBe(1);
  expect((await t.admin.delete(`/order/${id}`)).status).toBe(404);
  expect(await ok(t.admin.get('/order'))).toEqual([]);
  expect((await t.part(partId)).maxqty).toBe(11);
});

test('a paid order is deleted only once fulfilled, and its payment stays on record', async () => {
  const { t, id, move } = await shopWithOrder();
  await t.pay(id);
  expect((await t.admin.delete(`/order/${id}`)).status).toBe(409);
  await ok(move('collect'));
  await ok(t.admin.delete(`/order/${id}`));
  expect(await t.db.selectFrom('payments').select('amount').execute()).toEqual([{ amount: 5997 }]);
});

test('admins search orders by number, name, address, phone and part, and filter by status', async () => {
  const { t, id } = await shopWithOrder();
  const other = await t.user();
  const partId = await t.addPart({ name: 'Stator' });
  const second = (await ok(other.post('/order', { partId, orderData: 1, phone: '+44 (20) 7946' })))
    .insertedId;
  await t.pay(second);
  const found = async (filter) => (await ok(t.admin.get('/order', { filter }))).map(({ _id }) => _id);
  expect(await found({ q: '#1001' })).toEqual([id]);
  for (const q of ['1002', other.name, other.email.toUpperCase(), '207946', 'stator']) {
    expect(await found({ q }), q).toEqual([second]);
  }
  expect(await found({ paymentStatus: 'unpaid' })).toEqual([id]);
  expect(await found({ fulfilmentStatus: 'open' })).toEqual([second, id]);
  expect(
    await ok(other.get(`/order?email=${other.email}`, { filter: { userId: String(t.customer.id) } })),
  ).toEqual([]);
});
