import { expect, test } from 'vitest';
import { MINUTE } from '../../src/platform/database/values.ts';
import { readConfig } from '../../src/read-config.ts';
import { checkIntents } from '../../src/selling/card-checks/check-intents.ts';
import { everyRow } from '../support/books.ts';
import { cardShop } from '../support/card-shop.ts';
import { advanceClock, ok } from '../support/shop.ts';

const types = (order) => order.events.map(({ type }) => type);

test("a decline and 3-D Secure leave the order unpaid, until Stripe has the server's amount", async () => {
  const t = await cardShop();
  expect((await t.start({ amount: 0.5 })).body.code).toBe('wrong_amount');
  const { clientSecret, ...payment } = await ok(t.start());
  expect(payment).toEqual({ status: 'payable', amount: 59.97, currency: 'USD' });
  for (const card of ['declined', '3ds']) {
    t.stripe.confirm(clientSecret, card);
    expect((await ok(t.check())).paid).toBe(false);
    expect((await ok(t.start())).clientSecret).toBe(clientSecret);
  }
  const { paymentIntent } = t.stripe.confirm(clientSecret);
  expect(await ok(t.check())).toMatchObject({
    paid: true,
    payment: { method: 'card', amount: 59.97, reference: paymentIntent.id },
    invoices: [{ number: 'INV-000001', total: 59.97 }],
  });
  expect(t.stripe.charged()).toEqual([5997]);
});

test('paying from several tabs charges once', async () => {
  const t = await cardShop();
  const tabs = await Promise.all([1, 2, 3, 4].map(() => ok(t.start())));
  for (const { clientSecret } of tabs) t.stripe.confirm(clientSecret);
  expect(t.stripe.charged()).toEqual([5997]);
  expect(t.stripe.intents.filter(({ status }) => status.startsWith('requires_'))).toEqual([]);
  expect(await ok(t.start())).toMatchObject({ status: 'paid', clientSecret: null });
  expect((await t.start()).status).toBe(409);
});

test('retrying after a dropped reply charges once', async () => {
  const t = await cardShop();
  t.stripe.dropReplies = /^POST/;
  expect((await t.start()).status).toBe(503);
  expect(t.stripe.intents, "the library's own retries share a key").toHaveLength(1);
  t.stripe.dropReplies = undefined;
  const [lost, retried] = [await ok(t.start()), await ok(t.start())];
  t.stripe.confirm(lost.clientSecret);
  expect(t.stripe.confirm(retried.clientSecret).error).toBeDefined();
  expect((await ok(t.check())).paid).toBe(true);
  expect(t.stripe.charged()).toEqual([5997]);
});

test.each(['a repeated webhook', 'the periodic check'])(
  'the tab closes and the first webhook fails: %s pays the order',
  async (rescuer) => {
    const t = await cardShop();
    const event = t.stripe.event('payment_intent.succeeded', await t.payAtStripe());
    t.stripe.down = /./;
    expect((await t.deliver(event)).status).toBe(503);
    advanceClock(2 * MINUTE);
    await checkIntents(t.shop);
    expect((await t.order(t.id)).paid).toBe(false);

    t.stripe.down = undefined;
    if (rescuer === 'a repeated webhook') await ok(t.deliver(event));
    else {
      advanceClock(6 * MINUTE);
      await checkIntents(t.shop);
    }
    expect((await t.order(t.id)).paid).toBe(true);
  },
);

test('webhooks that come twice, late and out of order, while the browser returns, make one payment', async () => {
  const t = await cardShop();
  const { clientSecret } = await ok(t.start());
  const failed = t.stripe.event(
    'payment_intent.payment_failed',
    t.stripe.confirm(clientSecret, 'declined').error.payment_intent,
  );
  const succeeded = t.stripe.event('payment_intent.succeeded', t.stripe.confirm(clientSecret).paymentIntent);
  advanceClock(2 * MINUTE);
  await Promise.all([
    ok(t.deliver(succeeded)),
    ok(t.check()),
    ok(t.deliver(succeeded)),
    checkIntents(t.shop),
    ok(t.check()),
  ]);
  await ok(t.deliver(failed));
  await ok(t.deliver(succeeded));
  const order = await t.order(t.id);
  expect([order.paymentStatus, types(order), order.invoices.length, t.stripe.refunds]).toEqual([
    'paid',
    ['placed', 'paid'],
    1,
    [],
  ]);
});

test.each([
  ['JPY', 1500, 3000, 3000],
  ['ISK', 1500, 300_000, 3000],
  ['HUF', 1500.5, 300_100, 3001],
])('2 × %s %d is sent as %d', async (currency, price, sent, total) => {
  const t = await cardShop({ settings: { currency }, part: { price }, quantity: 2 });
  const { intent, order } = await t.payByCard();
  expect([intent.amount, intent.currency, order.payment.amount]).toEqual([
    sent,
    currency.toLowerCase(),
    total,
  ]);
  expect((await ok(t.refund({}))).refundedTotal).toBe(total);
  expect(t.stripe.refunds).toMatchObject([{ amount: sent }]);
});

test.each([
  ['USD', 'This total is below the minimum for a card payment ($0.50). Please pay another way.'],
  ['CHF', 'This total is below the minimum for a card payment. Please pay another way.'],
])("a total in %s below Stripe's minimum gets a clear message", async (currency, message) => {
  const t = await cardShop({ settings: { currency }, part: { price: 0.49 }, quantity: 1 });
  expect(await t.start()).toMatchObject({ status: 409, body: { code: 'below_card_minimum', message } });
});

test('a bad signature changes nothing, and a signed event is not believed without asking Stripe', async () => {
  const t = await cardShop();
  await ok(t.start());
  await ok(
    t.webhook('payment_intent.succeeded', {
      ...t.stripe.intents[0],
      status: 'succeeded',
      amount_received: 5997,
    }),
  );
  await ok(t.webhook('payment_intent.succeeded', { object: 'payment_intent', id: 'pi_another_shops' }));
  expect((await t.order(t.id)).paid).toBe(false);

  const intent = await t.payAtStripe();
  const event = (options) => t.stripe.event('payment_intent.succeeded', intent, options);
  const before = await everyRow(t.db);
  for (const bad of [
    event({ secret: 'whsec_other' }),
    event({ age: 400 }),
    { ...event(), body: `${event().body} ` },
    { body: event().body, headers: { 'content-type': 'application/json' } },
    {},
  ]) {
    expect(await t.deliver(bad)).toMatchObject({ status: 400, body: { code: 'bad_signature' } });
  }
  expect(await everyRow(t.db)).toEqual(before);
  await ok(t.deliver(event()));
  expect((await t.order(t.id)).paid).toBe(true);
});

test.each([{ amount_received: 5000 }, { currency: 'eur' }, { metadata: { order_id: '99' } }])(
  'a payment with %j does not pay the order, and the owner is told once',
  async (wrong) => {
    const t = await cardShop();
    const intent = Object.assign(await t.payAtStripe(), wrong);
    await ok(t.webhook('payment_intent.succeeded', intent));
    expect(await ok(t.check())).toMatchObject({ paid: false, fulfilmentStatus: 'open', problems: [] });
    expect((await t.order(t.id)).problems).toMatchObject([{ kind: 'wrong_amount', resolved: false }]);
    expect((await t.start()).body.code).toBe('payment_in_doubt');
    expect((await t.part(t.partId)).reserved).toBe(3);
  },
);

test('only the publishable key reaches browsers, and wrong keys stop the start', async () => {
  const t = await cardShop();
  const info = await ok(t.visitor.get('/settings'));
  expect(info.stripe).toEqual({ publishableKey: 'pk_test_fake' });
  expect(JSON.stringify(info)).not.toMatch(/sk_test|whsec/);
  expect(() => readConfig({ STRIPE_SECRET_KEY: 'sk_test_a' })).toThrow(/STRIPE_PUBLISHABLE_KEY is needed/);
  expect(() => readConfig({ ...t.stripe.env, STRIPE_PUBLISHABLE_KEY: 'sk_test_a' })).toThrow(
    /must start with pk_/,
  );
  expect(() => readConfig({ ...t.stripe.env, STRIPE_PUBLISHABLE_KEY: 'pk_live_a' })).toThrow(
    /both be test keys/,
  );
  expect(() => readConfig({ ...t.stripe.env, STRIPE_API_URL: 'http://example.com' })).toThrow(
    /STRIPE_API_URL must be an https/,
  );
});

test('a test card in a shop that has started trading is flagged', async () => {
  const t = await cardShop();
  await ok(t.admin.post('/settings/trading', {}));
  await t.payByCard();
  expect((await t.order(t.id)).problems).toMatchObject([{ kind: 'test_payment' }]);
});
