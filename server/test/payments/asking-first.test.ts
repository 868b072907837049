import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/database/values.ts';
import { expireOrders } from '../../src/selling/cancellations/expire-orders.ts';
import { everyRow } from '../support/books.ts';
import { cardShop } from '../support/card-shop.ts';
import { advanceClock, ok } from '../support/shop.ts';
import { ADDRESS, TRADING } from '../support/trading.ts';

const MOVES = Object.entries({
  expiry: (t) => {
    advanceClock(8 * DAY);
    return expireOrders(t.shop);
  },
  cancelling: (t) => t.customer.post(`/order/${t.id}/cancel`),
  deleting: (t) => t.admin.delete(`/order/${t.id}`),
  'an offline payment': (t) => t.admin.post(`/order/${t.id}/payments`, { method: 'offline' }),
  'a change of delivery': (t) =>
    t.customer.put(`/order/${t.id}/delivery`, { method: 'post', address: ADDRESS }),
});

/** As when the shop is restarted without its Stripe keys while a payment page is open. */
async function withoutKeys({ shop }, call) {
  const { cards } = shop;
  shop.cards = undefined;
  const answer = await call();
  shop.cards = cards;
  return answer;
}

test.each(MOVES)('%s finds that Stripe has the order as paid, and gives way', async (_name, move) => {
  const t = await cardShop({ settings: TRADING });
  await t.payAtStripe();
  await move(t);
  expect(await t.order(t.id)).toMatchObject({
    fulfilmentStatus: 'open',
    grandTotal: 59.97,
    payment: { method: 'card' },
    problems: [],
  });
  expect((await t.part(t.partId)).reserved).toBe(3);
});

test.each(MOVES)(
  '%s waits while Stripe is down, then cancels the intent before anything else',
  async (_name, move) => {
    const t = await cardShop({ settings: TRADING });
    const { clientSecret } = await ok(t.start());
    const before = await everyRow(t.db);
    t.stripe.down = /./;
    await move(t);
    expect(await everyRow(t.db)).toEqual(before);

    t.stripe.down = undefined;
    const whenAsked = [];
    t.stripe.before = async () => whenAsked.push(await everyRow(t.db));
    await move(t);
    expect(whenAsked).toEqual([before]);
    expect((await everyRow(t.db)).orders).not.toEqual(before.orders);
    expect(t.stripe.confirm(clientSecret).error.payment_intent.status).toBe('canceled');
  },
);

test('a payment that Stripe is still processing keeps the order and its stock', async () => {
  const t = await cardShop();
  t.stripe.confirm((await ok(t.start())).clientSecret, 'processing');
  expect((await t.customer.post(`/order/${t.id}/cancel`)).body.code).toBe('payment_under_way');
  expect(await ok(t.start())).toMatchObject({ status: 'processing', clientSecret: null });
  expect((await t.part(t.partId)).reserved).toBe(3);
});

test('a payment started while the order is cancelled never becomes payable', async () => {
  const t = await cardShop();
  t.stripe.before = async (call) =>
    call === 'POST /v1/payment_intents' && ok(t.customer.post(`/order/${t.id}/cancel`));
  expect((await t.start()).status).toBe(409);
  expect(t.stripe.intents).toMatchObject([{ status: 'canceled' }]);
});

test('a payment started while delivery changes is never payable for the older, cheaper total', async () => {
  const t = await cardShop({ settings: TRADING });
  t.stripe.before = async () => {
    t.stripe.before = undefined;
    await ok(t.customer.put(`/order/${t.id}/delivery`, { method: 'post', address: ADDRESS }));
  };
  expect((await t.start()).body.code).toBe('order_changed');
  await t.payByCard();
  expect(t.stripe.intents).toMatchObject([
    { amount: 5997, status: 'canceled' },
    { amount: 6597, status: 'succeeded' },
  ]);
});

test('money that still lands on a cancelled order is refunded once, and flagged to the owner', async () => {
  const t = await cardShop();
  const { clientSecret } = await ok(t.start());
  await ok(withoutKeys(t, () => t.admin.delete(`/order/${t.id}`)));

  const { paymentIntent } = t.stripe.confirm(clientSecret);
  await Promise.all([1, 2, 3].map(() => ok(t.webhook('payment_intent.succeeded', paymentIntent))));
  expect(t.stripe.refunds).toMatchObject([{ amount: 5997 }]);
  const order = await t.order(t.id);
  expect(order).toMatchObject({
    paid: false,
    fulfilmentStatus: 'cancelled',
    problems: [{ kind: 'stray_payment' }],
  });
  expect(order.events.filter(({ type }) => type === 'payment_returned')).toHaveLength(1);
  expect((await ok(t.admin.get('/reports/overview'))).paymentProblems).toBe(1);

  await ok(t.admin.post(`/order/${t.id}/problems/${order.problems[0]._id}/resolve`));
  expect(await ok(t.admin.get('/order', { filter: { stage: 'problems' } }))).toEqual([]);
});

test('the owner is told when Stripe will not send such money back', async () => {
  const t = await cardShop();
  const { clientSecret } = await ok(t.start());
  await ok(withoutKeys(t, () => t.customer.post(`/order/${t.id}/cancel`)));
  const dispute = t.stripe.dispute(t.stripe.confirm(clientSecret).paymentIntent);
  await ok(t.webhook('charge.dispute.created', dispute));
  expect((await t.order(t.id)).problems).toMatchObject([
    { kind: 'stray_payment' },
    { kind: 'refund_failed' },
  ]);
});
