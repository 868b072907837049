import { expect, onTestFinished, test, vi } from 'vitest';
import { ok } from '../support/shop.ts';
import { ADDRESS, TRADING } from '../support/trading.ts';
import { refused, sharedShop } from './support.ts';

const t = sharedShop({
  ...TRADING,
  timeZone: 'Asia/Tokyo',
  taxRates: [
    { country: 'NL', rate: 20 },
    { country: 'NL', rate: 0, taxClass: 'Zero' },
  ],
  deliveryMethods: [{ id: 'post', name: 'Post', countries: ['NL'], price: 5 }],
});
const delivery = { method: 'post', address: ADDRESS };
const hasCoupons = async () => (await ok(t.visitor.get('/settings'))).hasCoupons;

function setClock(time) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
  onTestFinished(() => vi.useRealTimers());
}

test('the shop says whether any coupon can be used', async () => {
  await t.addCoupon('PAST', { percent: 5, until: '2020-01-01' });
  await t.addCoupon('FUTURE', { percent: 5, from: '2999-01-01' });
  const id = await t.addCoupon('ONLY', { percent: 5, uses: 1, active: false });
  expect(await hasCoupons()).toBe(false);
  await ok(t.admin.put(`/coupons/${id}`, { active: true }));
  expect(await hasCoupons()).toBe(true);
  await t.placed([await t.line()], { coupon: 'only' });
  expect(await hasCoupons()).toBe(false);
  const listed = await ok(t.admin.get('/coupons', { sort: ['code', 'ASC'] }));
  expect(listed.map(({ status }) => status)).toEqual(['not_yet', 'used_up', 'expired']);
});

test('two rates, a 10% coupon and delivery come to the same cent in the quote, the order and at the counter', async () => {
  const lines = [await t.line({ price: 34.5 }, 2), await t.line({ price: 22.5, taxClass: 'zero' })];
  const id = await t.addCoupon('Ride10', { percent: 10 });
  const asked = { coupon: ' ride 10\u200b', delivery };
  const totals = {
    totalPrice: 91.5,
    discount: 9.15,
    grandTotal: 87.35,
    tax: 10.98,
    taxes: [
      { rate: 20, net: 54.89, tax: 10.98 },
      { rate: 0, net: 21.48, tax: 0 },
    ],
  };
  expect(await t.quote(lines, asked)).toMatchObject({
    ...totals,
    coupon: { code: 'Ride10', description: '10% off' },
  });
  const order = await t.placed(lines, asked);
  expect(order).toMatchObject({
    ...totals,
    coupon: 'Ride10',
    lines: [{ discount: 6.9 }, { discount: 2.25 }],
  });
  const counter = await ok(
    t.admin.post('/order/counter', { custName: 'Walk-in', lines, payment: 'paid', ...asked }),
  );
  expect(await t.order(counter.insertedId)).toMatchObject(totals);

  expect(await t.coupon(id)).toMatchObject({ used: 2, discountGiven: 18.3 });
  expect(await ok(t.admin.get('/order', { filter: { couponId: id } }))).toHaveLength(2);
  expect(await ok(t.admin.get('/reports/sales'))).toMatchObject({ total: 87.35 });
});

test('an amount is at most the goods, and free delivery takes nothing off them', async () => {
  const lines = [await t.line({ price: 8 })];
  await t.addCoupon('TENOFF', { amount: 10 });
  await t.addCoupon('POSTFREE', { freeDelivery: true });
  expect(await t.quote(lines, { coupon: 'TENOFF', delivery })).toMatchObject({ discount: 8, grandTotal: 5 });
  const free = { custName: 'Walk-in', lines, coupon: 'TENOFF', grandTotal: 0 };
  const { insertedId } = await ok(t.admin.post('/order/counter', free));
  expect(await t.order(insertedId)).toMatchObject({ grandTotal: 0, tax: 0, paid: true });
  expect(await t.pay((await t.placed(lines, { coupon: 'TENOFF' }))._id)).toMatchObject({ paid: true });
  const order = await t.placed(lines, { coupon: 'POSTFREE' });
  expect(await ok(t.customer.put(`/order/${order._id}/delivery`, delivery))).toMatchObject({
    discount: 0,
    grandTotal: 8,
    delivery: { method: 'post', price: 0 },
  });
});

test.each([
  ['coupon_unknown', 'is not known', { active: false }],
  ['coupon_not_yet', 'from Jan 1, 2999', { from: '2999-01-01' }],
  ['coupon_expired', 'last day was Jan 1, 2020', { until: '2020-01-01' }],
  ['coupon_below_minimum', 'at least $20.00. Add $0.01 more', { minimum: 20 }],
  ['coupon_covers_nothing', 'does not cover', { brands: ['Sample Brand'] }],
])('%s is told by the quote, and refuses the order', async (code, message, fields) => {
  const lines = [await t.line({ price: 19.99 })];
  await t.addCoupon(code, { percent: 50, ...fields });
  const refusal = refused(code, message);
  expect(await t.quote(lines, { coupon: code })).toMatchObject({
    coupon: null,
    couponProblem: refusal.body,
    grandTotal: 19.99,
  });
  expect(await t.place(lines, { coupon: code })).toMatchObject(refusal);
});

test("the first and last day count, by the shop's calendar", async () => {
  const lines = [await t.line()];
  await t.addCoupon('DAYS', { percent: 5, from: '2021-06-01', until: '2021-06-02' });
  const problems = [];
  for (const time of ['05-31T14:59:59', '05-31T15:00:00', '06-02T14:59:59', '06-02T15:00:00']) {
    setClock(`2021-${time}Z`);
    problems.push((await t.quote(lines, { coupon: 'DAYS' })).couponProblem?.code);
  }
  expect(problems).toEqual(['coupon_not_yet', undefined, undefined, 'coupon_expired']);
});

test('categories cover the levels below, and follow a rename and a merge', async () => {
  const lines = [
    await t.line({ price: 10, category: 'Brakes > Pads > Sintered', brand: 'Alpha' }),
    await t.line({ price: 100, category: 'Brakes', brand: 'Beta' }),
    await t.line({ price: 1000, category: 'Stoppers', brand: 'alpha' }),
    await t.line({ price: 10_000 }),
  ];
  const named = async (name) => (await ok(t.admin.get(`/categories/find?name=${name}`)))._id;
  const discount = async () => (await t.quote(lines, { coupon: 'BRAKES' })).discount;
  const brakes = await named('Brakes');
  const id = await t.addCoupon('BRAKES', { percent: 10, categoryIds: [brakes] });
  expect(await discount()).toBe(11);
  await ok(t.admin.put(`/categories/${brakes}`, { name: 'Braking' }));
  expect(await discount()).toBe(11);
  await ok(t.admin.post(`/categories/${brakes}/merge`, { into: await named('Stoppers') }));
  expect(await discount()).toBe(111);
  expect(await ok(t.admin.put(`/coupons/${id}`, { brands: ['ALPHA'] }))).toMatchObject({
    categories: ['Stoppers'],
    description: '10% off selected parts',
  });
  expect(await discount()).toBe(101);
});

test('a coupon whose only category is deleted covers nothing, even after an edit', async () => {
  const categoryIds = [(await ok(t.admin.post('/categories', { name: 'Passing' }))).insertedId];
  const id = await t.addCoupon('PASSING', { percent: 10, categoryIds });
  await ok(t.admin.delete(`/categories/${categoryIds[0]}`));
  await ok(t.admin.put(`/coupons/${id}`, { percent: 20, categoryIds }));
  expect(await t.place([await t.line()], { coupon: 'PASSING' })).toMatchObject(
    refused('coupon_covers_nothing'),
  );
});

test('a change leaves the other fields, and an order keeps the terms that it was placed on', async () => {
  const id = await t.addCoupon('KEPT', { percent: 12.5, minimum: 10, usesEach: 3, until: '2999-01-01' });
  const order = await t.placed([await t.line({ price: 80 })], { coupon: 'KEPT' });
  const change = (body) => ok(t.admin.put(`/coupons/${id}`, body));
  expect(await change({ code: 'Moved' })).toMatchObject({
    percent: 12.5,
    minimum: 10,
    usesEach: 3,
    until: '2999-01-01',
  });
  expect(await change({ amount: 1, minimum: null, until: '' })).toMatchObject({
    percent: null,
    amount: 1,
    minimum: null,
    until: null,
  });
  await ok(t.admin.delete(`/coupons/${id}`));
  expect((await t.admin.get(`/coupons/${id}`)).status).toBe(404);
  expect(await t.coupon(await t.addCoupon('MOVED', { percent: 1 }))).toMatchObject({ used: 0 });
  expect(await ok(t.customer.put(`/order/${order._id}/delivery`, delivery))).toMatchObject({
    coupon: 'KEPT',
    discount: 10,
    grandTotal: 75,
  });
});

test.each([
  [{}, 400, /gives one of/],
  [{ percent: 5, amount: 5 }, 400, /gives one of/],
  [{ percent: 100.01 }, 400, /^percent must be/],
  [{ amount: 0 }, 400, /^amount must be more than 0/],
  [{ amount: 1.005 }, 400, /at most 2 decimals/],
  [{ percent: 5, from: '2030-02-30' }, 400, /^from must be a day/],
  [{ percent: 5, from: '2030-02-02', until: '2030-02-01' }, 400, /^until must not be before/],
  [{ percent: 5, categoryIds: ['999'] }, 400, /categories of this shop/],
  [{ percent: 5, code: 'pa st' }, 409, /already a coupon with the code PAST/],
])('a new coupon %j is refused', async (fields, status, message) => {
  expect(await t.admin.post('/coupons', { code: 'NEW', ...fields })).toMatchObject({
    status,
    body: { message: expect.stringMatching(message) },
  });
});
