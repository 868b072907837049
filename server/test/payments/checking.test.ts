import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/database/values.ts';
import { expireOrders, remindOfExpiry } from '../../src/selling/cancellations/expire-orders.ts';
import { cardShop } from '../support/card-shop.ts';
import { lettersTo } from '../support/letters.ts';
import { advanceClock, ok } from '../support/shop.ts';

const submit = (t, submitted = true) => ok(t.customer.put(`/order/${t.id}/payments/card`, { submitted }));
const listed = async (t) => (await ok(t.customer.get(`/order?email=${t.customer.email}`)))[0];
const PROCESSING = { status: 'processing', clientSecret: null };

test.each([
  ['is down', { down: /./ }],
  ['refuses the key', { revoked: true }],
])('a card is charged, then Stripe %s: no way to pay again is offered', async (_name, fault) => {
  const t = await cardShop();
  await t.payAtStripe();
  await submit(t);
  Object.assign(t.stripe, fault);
  expect(await ok(t.start())).toMatchObject(PROCESSING);
  expect(await listed(t)).toMatchObject({ paid: false, checkingPayment: true });

  Object.assign(t.stripe, { down: undefined, revoked: false });
  expect((await ok(t.start())).status).toBe('paid');
  expect(await listed(t)).toMatchObject({ paid: true, checkingPayment: false });
  expect([t.stripe.intents.length, t.stripe.charged()]).toEqual([1, [5997]]);
});

test('a card that never reached Stripe makes the same payment payable again', async () => {
  const t = await cardShop();
  const { clientSecret } = await ok(t.start());
  expect((await submit(t)).checkingPayment).toBe(true);
  expect((await ok(t.check())).checkingPayment).toBe(false);
  expect(await ok(t.start())).toMatchObject({ status: 'payable', clientSecret });
});

test("Stripe's answer does not speak for a card that was sent after the question", async () => {
  const t = await cardShop();
  await ok(t.start());
  await submit(t);
  t.stripe.before = () => {
    advanceClock(1000);
    return submit(t);
  };
  expect((await ok(t.check())).checkingPayment).toBe(true);
});

test('without a card sent, or after a decline, an outage is only an outage', async () => {
  const t = await cardShop();
  expect((await submit(t)).checkingPayment, 'there is no payment yet').toBe(false);
  await ok(t.start());
  await submit(t);
  await submit(t, false);
  t.stripe.down = /./;
  expect((await t.start()).status).toBe(503);
  expect((await listed(t)).checkingPayment).toBe(false);
});

test('a payment that Stripe is processing is being checked, without word from a browser', async () => {
  const t = await cardShop();
  t.stripe.confirm((await ok(t.start())).clientSecret, 'processing');
  await ok(t.check());
  t.stripe.down = /./;
  expect(await ok(t.start())).toMatchObject(PROCESSING);
});

test("a browser's word does not keep an order from expiring", async () => {
  const t = await cardShop();
  await ok(t.start());
  await submit(t);
  advanceClock(8 * DAY);
  await expireOrders(t.shop);
  expect(await t.order(t.id)).toMatchObject({ fulfilmentStatus: 'cancelled', checkingPayment: false });
});

test.each([
  ['charged', 'good', 'Order 1001 is paid'],
  ['declined', 'declined', 'Order 1001 is about to expire'],
])('no mail asks for payment until a card is known to be %s', async (_name, card, subject) => {
  const t = await cardShop();
  const subjects = async () => {
    await remindOfExpiry(t.shop);
    return (await lettersTo(t.db, t.customer.email)).map((letter) => letter.subject);
  };
  t.stripe.confirm((await ok(t.start())).clientSecret, card);
  await submit(t);
  for (const move of ['hold', 'release']) await ok(t.admin.post(`/order/${t.id}/${move}`));
  advanceClock(6.5 * DAY);
  expect(await subjects()).toEqual(['Order 1001 is placed']);

  await ok(t.check());
  expect(await subjects()).toEqual(['Order 1001 is placed', subject]);
});
