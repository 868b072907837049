import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/platform/database/values.ts';
import { expireOrders } from '../../src/selling/cancellations/expire-orders.ts';
import { advanceClock, ok } from '../support/shop.ts';
import { TRADING } from '../support/trading.ts';
import { refused, sharedShop } from './support.ts';

const t = sharedShop({ ...TRADING, guestCheckout: true }, { RATE_LIMIT: 'on' });
const succeeded = (answers) => answers.filter(({ status }) => status === 200);

/** Each has parts of its own, so that only the coupon's lock can make two of them wait for each other. */
async function racers(count) {
  const made = [];
  while (made.length < count) made.push({ buyer: await t.user(), lines: [await t.line()] });
  return made;
}

test('removing practice orders gives the uses back, and amounts follow a change of currency', async () => {
  const id = await t.addCoupon('PRACTICE', { amount: 7.5, minimum: 0.2, uses: 1 });
  await t.placed([await t.line()], { coupon: 'PRACTICE' });
  await ok(t.admin.post('/settings/end-practice', { removeOrders: 1 }));
  await ok(t.admin.put('/settings', { currency: 'JPY' }));
  expect(await t.coupon(id)).toMatchObject({ amount: 8, minimum: 1, used: 0 });
  await ok(t.admin.put('/settings', { currency: 'USD' }));
  expect(await t.coupon(id)).toMatchObject({ amount: 8, minimum: 1 });
});

test('orders that arrive together cannot pass the limit', async () => {
  const id = await t.addCoupon('THREE', { percent: 10, uses: 3 });
  const answers = await Promise.all(
    (await racers(10)).map(({ buyer, lines }) => t.place(lines, { coupon: 'THREE' }, buyer)),
  );
  expect(succeeded(answers)).toHaveLength(3);
  for (const answer of answers.filter(({ status }) => status !== 200))
    expect(answer).toMatchObject(refused('coupon_used_up'));
  expect(await t.coupon(id)).toMatchObject({ used: 3, status: 'used_up' });
});

test("nor one address's limit, whether it orders as a guest, at the counter or with its account", async () => {
  await t.addCoupon('WELCOME', { percent: 10, usesEach: 1 });
  const [first, second, third] = await racers(3);
  const { buyer } = first;
  const order = {
    coupon: 'WELCOME',
    email: buyer.email.toUpperCase(),
    phone: '555 0100',
    delivery: { method: 'collection' },
  };
  const answers = await Promise.all([
    t.place(first.lines, { coupon: 'WELCOME' }, buyer),
    t.visitor.post('/checkout', { ...order, name: 'Guest', lines: second.lines, grandTotal: 17.99 }),
    t.admin.post('/order/counter', { ...order, custName: 'Walk-in', lines: third.lines }),
  ]);
  expect(answers.map(({ body }) => body.code).sort()).toEqual([
    'coupon_used_by_you',
    'coupon_used_by_you',
    undefined,
  ]);

  expect((await ok(buyer.post('/basket/quote', { ...order, lines: first.lines }))).couponProblem).toBeNull();
  await ok(t.place(second.lines, { coupon: 'WELCOME' }, second.buyer));
  expect(
    await t.admin.post('/order/counter', { custName: 'Walk-in', lines: third.lines, coupon: 'WELCOME' }),
  ).toMatchObject(refused('coupon_needs_email'));
});

test('a limit that is set or lowered later counts the earlier orders', async () => {
  const lines = [await t.line()];
  const id = await t.addCoupon('LATER', { percent: 10 });
  const place = () => t.place(lines, { coupon: 'LATER' });
  for (const uses of [null, 100, 3]) {
    await ok(t.admin.put(`/coupons/${id}`, { uses }));
    await ok(place());
  }
  expect(await place()).toMatchObject(refused('coupon_used_up'));
});

const ENDINGS = {
  cancelled: (id) => ok(t.customer.post(`/order/${id}/cancel`)),
  deleted: (id) => ok(t.admin.delete(`/order/${id}`)),
  async refunded(id) {
    await t.pay(id);
    await ok(t.admin.post(`/order/${id}/refunds`, {}));
  },
  expired() {
    advanceClock(8 * DAY);
    return expireOrders(t.shop);
  },
};

test.each(Object.keys(ENDINGS))('an order that is %s gives its use back', async (coupon) => {
  const lines = [await t.line()];
  await t.addCoupon(coupon, { percent: 10, uses: 1, usesEach: 1 });
  const order = await t.placed(lines, { coupon });
  expect(await t.place(lines, { coupon })).toMatchObject(refused('coupon_used_up'));
  await ENDINGS[coupon](order._id);
  expect(await t.placed(lines, { coupon })).toMatchObject({ discount: 2 });
});

test('reinstating takes the use again, or is refused', async () => {
  const lines = [await t.line()];
  const id = await t.addCoupon('AGAIN', { percent: 10, uses: 1 });
  const orders = [];
  while (orders.length < 2) {
    orders.push((await t.placed(lines, { coupon: 'AGAIN' }))._id);
    await ENDINGS.cancelled(orders.at(-1));
  }
  await ok(t.admin.put(`/coupons/${id}`, { until: '2020-01-01' }));
  const answers = await Promise.all(orders.map((order) => t.admin.post(`/order/${order}/reinstate`)));
  expect(answers.map(({ body }) => body.code ?? body.discount).sort()).toEqual([2, 'coupon_used_up']);
});

test('after twenty unknown codes no route takes any code, for a while and from that network', async () => {
  const lines = [await t.line()];
  await t.addCoupon('REAL', { percent: 10 });
  const body = {
    lines,
    name: 'Guest',
    custName: 'Guest',
    email: 'guest@example.com',
    phone: '555 0100',
    delivery: { method: 'collection' },
    grandTotal: 17.99,
  };
  const send = (path, coupon, remoteAddress = '192.0.2.1') =>
    t.admin.post(path, { ...body, coupon }, { remoteAddress });
  const counts = () => t.db.selectFrom('rate_limits').selectAll().orderBy('key').execute();
  const paths = ['/basket/quote', '/order', '/order/counter', '/checkout'];

  const before = await counts();
  await ok(send('/basket/quote', 'REAL'));
  expect(await counts()).toEqual(before);
  for (let guess = 0; guess < 20; guess++)
    expect((await send(paths[guess % 4], `GUESS${guess}`)).status).not.toBe(429);
  for (const path of paths)
    for (const code of ['WRONG', 'REAL']) expect((await send(path, code)).status).toBe(429);
  await ok(send('/basket/quote', ''));
  await ok(send('/basket/quote', 'REAL', '192.0.2.2'));
  advanceClock(15 * MINUTE);
  await ok(send('/basket/quote', 'REAL'));
});
