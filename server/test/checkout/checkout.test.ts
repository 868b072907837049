import { expect, test } from 'vitest';
import { lettersTo } from '../support/letters.ts';
import { ok } from '../support/shop.ts';
import { ADDRESS } from '../support/trading.ts';
import { guestShop } from './guest-shop.ts';

const RANDOM_KEY = '1234567890123456789-9876543210987654321';

test("an account's order has its address, its details and the total that was shown", async () => {
  const t = await guestShop();
  const details = {
    billingAddress: { ...ADDRESS, name: 'Test Payer', city: 'Delft' },
    company: 'Sample BV',
    vatNumber: 'NL001',
    note: 'Ring\ntwice',
  };
  const answer = await ok(
    t.checkOut({ ...details, name: undefined, grandTotal: 25.99 }, { caller: t.customer }),
  );
  expect(answer).not.toHaveProperty('token');
  expect(await t.order(answer.insertedId)).toMatchObject({
    ...details,
    custName: t.customer.name,
    email: t.customer.email,
    userId: String(t.customer.id),
    guest: false,
    grandTotal: 25.99,
    delivery: { chosen: true, price: 6 },
  });
  await t.pay(answer.insertedId);
  expect(await ok(t.customer.get(`/order/${answer.insertedId}/invoices/INV-000001`))).toMatchObject({
    buyer: {
      name: 'Test Payer',
      company: 'Sample BV',
      address: ['Sample Street 1', 'Delft, 3511 AA', 'Netherlands'],
    },
    deliveredTo: ['Test Rider', 'Sample Street 1', 'Utrecht, 3511 AA', 'Netherlands'],
  });
  expect(await lettersTo(t.db, 'guest@example.com')).toEqual([]);
});

test('what is refused leaves no order and holds no stock', async () => {
  const t = await guestShop();
  const refused = async (changes, options) => {
    const { status, body } = await t.checkOut(changes, options);
    return `${status} ${body.message}`;
  };
  expect(await refused({ grandTotal: 19.99 })).toBe('409 The amount due is $25.99.');
  expect(await refused({ grandTotal: 0 })).toBe('409 The amount due is $25.99.');
  expect(await refused({ name: ' ' })).toBe('400 name is required.');
  expect(await refused({ email: undefined })).toBe('400 email is required.');
  expect(await refused({ email: 'a@example.com\r\nBcc: b@example.com' })).toMatch(/^400 email/);
  expect(await refused({ note: 'x'.repeat(501) })).toMatch(/^400 note/);
  expect(await refused({}, { caller: t.as('an-ended-session') })).toBe('401 Please log in.');
  await ok(t.admin.put('/settings', { guestCheckout: false }));
  expect(await refused({})).toBe('401 Please log in.');
  expect(await ok(t.admin.get('/order'))).toEqual([]);
  expect(await t.part(t.partId)).toMatchObject({ reserved: 0 });
});

test('a repeat gives the same order and token, and a key is no way into the order of another guest', async () => {
  const t = await guestShop();
  const [first, ...repeats] = await Promise.all([1, 2, 3].map(() => ok(t.checkOut({}, { key: 'order-1' }))));
  expect(repeats).toEqual([first, first]);
  expect((await t.checkOut({ note: 'Changed' }, { key: 'order-1' })).body.code).toBe('key_reused');
  const other = await ok(t.checkOut({ email: 'other@example.com' }, { key: 'order-1' }));
  expect(other.insertedId).not.toBe(first.insertedId);
  for (const key of ['order-1', 'guest@example.com order-1'])
    expect((await t.visitor.get(`/attempts?${new URLSearchParams({ key })}`)).status).toBe(401);

  const outcome = () => ok(t.visitor.get(`/attempts?key=${RANDOM_KEY}`));
  await ok(t.checkOut({}, { key: RANDOM_KEY, caller: t.customer }));
  expect(await outcome()).toEqual({ state: 'open', id: null });
  const { id, token } = await t.guestOrder({}, { key: RANDOM_KEY });
  expect(await outcome()).toEqual({ state: 'done', id, token });
});

test('an order that comes to nothing is paid at once', async () => {
  const t = await guestShop();
  await ok(t.admin.post('/coupons', { code: 'GIFT', percent: 100 }));
  const { id } = await t.guestOrder({ coupon: 'gift', delivery: { method: 'collection' }, grandTotal: 0 });
  expect(await t.order(id)).toMatchObject({ paid: true, discount: 19.99, invoices: [{ total: 0 }] });
  expect(await lettersTo(t.db, 'guest@example.com')).toMatchObject([{ subject: 'Order 1001 is paid' }]);

  const sent = await t.guestOrder({ coupon: 'gift', grandTotal: 6 });
  expect(await ok(sent.guest.put(`/order/${sent.id}/delivery`, { method: 'collection' }))).toMatchObject({
    paid: true,
  });
  expect((await lettersTo(t.db, 'guest@example.com')).slice(1)).toMatchObject([
    { subject: 'Order 1002 is placed' },
    { subject: 'Order 1002 is paid' },
  ]);
});

test('a coupon may begin and end at an instant', async () => {
  const t = await guestShop();
  const at = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();
  const tried = async (code, dates) => {
    await ok(t.admin.post('/coupons', { code, percent: 10, ...dates }));
    return [
      (await t.checkOut({ coupon: code })).body.code,
      (await ok(t.visitor.get('/settings'))).hasCoupons,
    ];
  };
  expect(await tried('OVER', { until: at(-1) })).toEqual(['coupon_expired', false]);
  expect(await tried('SOON', { from: at(60) })).toEqual(['coupon_not_yet', false]);
  expect(await tried('WEST', { from: at(-60).replace('Z', '-02:00') })).toEqual(['coupon_not_yet', false]);
  expect(await tried('NOW', { from: at(-1), until: at(60) })).toEqual([undefined, true]);
});

test("the checkout links to terms on a page of the owner's own", async () => {
  const t = await guestShop();
  await ok(t.admin.post('/pages', { slug: 'terms', title: 'Our terms', body: 'A sample.' }));
  expect(await ok(t.visitor.get('/site'))).toMatchObject({ termsAddress: '/pages/terms' });
});
