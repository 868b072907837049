import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/platform/database/values.ts';
import { checkIntents } from '../../src/selling/card-checks/check-intents.ts';
import { cardShop } from '../support/card-shop.ts';
import { advanceClock, ok } from '../support/shop.ts';

describe('the largest amount', () => {
  test.each([
    ['IDR', 2_500_000, 500_000_000],
    ['COP', 4_000_000, 800_000_000],
    ['INR', 700_000, 140_000_000],
    ['HUF', 900_000, 180_000_000],
    ['JPY', 60_000_000, 120_000_000],
  ])('2 × %s %d can be paid by card', async (currency, price, sent) => {
    const t = await cardShop({ settings: { currency }, part: { price }, quantity: 2 });
    expect((await t.payByCard()).order.payment.amount).toBe(2 * price);
    expect(t.stripe.charged()).toEqual([sent]);
  });

  test.each([
    ['USD', 500_000],
    ['INR', 5_000_000],
  ])('2 × %s %d is too much, and the customer is told to pay another way', async (currency, price) => {
    const t = await cardShop({ settings: { currency }, part: { price }, quantity: 2 });
    expect(await t.start()).toMatchObject({ status: 409, body: { code: 'above_card_maximum' } });
  });
});

describe('webhooks', () => {
  test('thin events report a payment, a refund and a dispute', async () => {
    const t = await cardShop();
    const send = (type, object) => ok(t.deliver(t.stripe.thinEvent(type, object)));
    const intent = await t.payAtStripe();
    await send('v2.core.event_destination.ping', { id: 'ed_1', object: 'v2.core.event_destination' });
    expect((await t.order(t.id)).paid).toBe(false);
    await send('v1.payment_intent.succeeded', intent);
    expect((await t.order(t.id)).paid).toBe(true);
    await send('v1.refund.created', t.stripe.refundInDashboard(intent, 700));
    expect((await t.order(t.id)).refundedTotal).toBe(7);
    await send('v1.charge.dispute.created', t.stripe.dispute(intent));
    expect((await t.order(t.id)).problems).toMatchObject([{ kind: 'outside_refund' }, { kind: 'dispute' }]);
  });

  test('a refusal names its real cause', async () => {
    const t = await cardShop();
    const intent = await t.payAtStripe();
    const refusal = async (signing) =>
      (await t.deliver(t.stripe.thinEvent('v1.payment_intent.succeeded', intent, signing))).body.message;
    expect(await refusal({ secret: 'whsec_other' })).toContain('does not match');
    expect(await refusal({ secret: 'whsec_other', age: 400 })).toContain('does not match');
    expect(await refusal({ age: 400 })).toContain('clock');
    t.shop.config.stripe.webhookSecret = undefined;
    expect(await refusal()).toContain('is not set');
    expect((await t.order(t.id)).paid).toBe(false);
  });
});

describe('a key that Stripe refuses', () => {
  const REFUSED = { status: 409, body: { code: 'provider_key_refused' } };
  const notice = async (t) => (await ok(t.admin.get('/reports/overview'))).cardProblem;

  test('is no outage: the owner is told once, without any of the key', async () => {
    const t = await cardShop();
    t.stripe.down = /./;
    expect((await t.start()).status).toBe(503);
    expect(await notice(t)).toBeNull();

    Object.assign(t.stripe, { down: undefined, revoked: true });
    const answers = [await t.start(), await t.start()];
    expect(answers).toMatchObject([REFUSED, REFUSED]);
    expect(await notice(t)).toContain('does not accept STRIPE_SECRET_KEY');
    expect(t.logs.filter((line) => line.includes('STRIPE_SECRET_KEY'))).toHaveLength(1);
    expect(JSON.stringify([answers, t.logs, await notice(t)])).not.toContain('sk_test');
  });

  test('frees no stock that may be paid for, and the payment is found once it is mended', async () => {
    const t = await cardShop();
    await t.payAtStripe();
    t.stripe.revoked = true;
    expect(await t.customer.post(`/order/${t.id}/cancel`)).toMatchObject(REFUSED);
    advanceClock(60 * MINUTE);
    await checkIntents(t.shop);
    t.stripe.revoked = false;
    advanceClock(6 * MINUTE);
    await checkIntents(t.shop);
    expect(await t.order(t.id)).toMatchObject({ paid: true, fulfilmentStatus: 'open' });
  });

  test('for refunds alone leaves no refund in doubt, and names the permission', async () => {
    const t = await cardShop();
    await t.payByCard();
    t.stripe.forbidden = /^POST \/v1\/refunds/;
    expect(await t.refund({ amount: 5 })).toMatchObject(REFUSED);
    expect((await ok(t.check())).refunds).toEqual([]);
    expect(await notice(t)).toContain('to write refunds');

    t.stripe.forbidden = undefined;
    expect((await ok(t.refund({ amount: 5 }))).refundedTotal).toBe(5);
    expect(await notice(t)).toBeNull();
  });
});
