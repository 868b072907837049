import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/platform/database/values.ts';
import { checkIntents } from '../../src/selling/card-checks/check-intents.ts';
import { everyRow } from '../support/books.ts';
import { cardShop } from '../support/card-shop.ts';
import { advanceClock, ok } from '../support/shop.ts';

async function paidShop() {
  const t = await cardShop();
  const { intent, order } = await t.payByCard();
  return {
    ...t,
    intent,
    units: (quantity, restock) => ({ lines: [{ lineId: order.lines[0]._id, quantity }], restock }),
  };
}

const amounts = (refunds) => refunds.map(({ amount }) => amount);

test('a line is never refunded or restocked beyond its quantity, whatever is repeated', async () => {
  const t = await paidShop();
  await ok(t.admin.post(`/order/${t.id}/collect`));
  await Promise.all([1, 2, 3, 4].map(() => ok(t.refund(t.units(1, true), 'same'))));
  expect(amounts(t.stripe.refunds)).toEqual([1999]);
  expect((await t.refund(t.units(2, true), 'same')).body.code).toBe('key_reused');
  expect((await t.refund({ lines: [...t.units(2).lines, ...t.units(1).lines] })).body.code).toBe(
    'refund_too_large',
  );

  for (let round = 0; round < 3; round++) await Promise.all([1, 2, 3].map(() => t.refund(t.units(1, true))));
  for (const refund of [...t.stripe.refunds, ...t.stripe.refunds])
    await ok(t.webhook('refund.updated', refund));
  expect(amounts(t.stripe.refunds)).toEqual([1999, 1999, 1999]);
  expect(await t.order(t.id)).toMatchObject({
    paymentStatus: 'refunded',
    refundedTotal: 59.97,
    lines: [{ refunded: 3, restocked: 3 }],
    problems: [],
  });
  expect((await t.part(t.partId)).onHand).toBe(11);
});

test('a refund without restock never restocks, not even when a later one cancels the order', async () => {
  const t = await paidShop();
  expect(await ok(t.refund(t.units(2, false)))).toMatchObject({
    paymentStatus: 'partly_refunded',
    fulfilmentStatus: 'open',
  });
  expect((await t.part(t.partId)).maxqty).toBe(8);
  expect(await ok(t.refund({ restock: true }))).toMatchObject({
    fulfilmentStatus: 'cancelled',
    lines: [{ refunded: 3, restocked: 1 }],
  });
  await ok(t.admin.delete(`/order/${t.id}`));
  expect(await t.part(t.partId)).toMatchObject({ maxqty: 9, onHand: 9 });
});

test('while Stripe is down a refund changes nothing', async () => {
  const t = await paidShop();
  const before = await everyRow(t.db);
  t.stripe.down = /./;
  expect((await t.refund({ restock: true })).status).toBe(503);
  expect(await everyRow(t.db)).toEqual(before);
});

test('a refund whose reply is dropped is made once, and holds the order until its outcome is known', async () => {
  const t = await paidShop();
  t.stripe.dropReplies = /^POST/;
  expect((await t.refund(t.units(1, true), 'key')).body.code).toBe('refund_unconfirmed');
  expect((await t.admin.post(`/order/${t.id}/collect`)).body.code).toBe('refund_under_way');
  advanceClock(2 * MINUTE);
  await checkIntents(t.shop);
  expect(await t.order(t.id)).toMatchObject({
    refundedTotal: 19.99,
    refunds: [{ status: 'succeeded' }],
    lines: [{ restocked: 1 }],
  });
  await ok(t.refund(t.units(1, true), 'key'));
  expect(amounts(t.stripe.refunds)).toEqual([1999]);
});

test('a refund that never reached Stripe is given up, and the owner is told', async () => {
  const t = await paidShop();
  advanceClock(20 * DAY);
  t.stripe.down = /^POST/;
  expect((await t.refund(t.units(1, true))).status).toBe(503);
  for (const minutes of [2, 9]) {
    advanceClock(minutes * MINUTE);
    await checkIntents(t.shop);
  }
  expect(await t.order(t.id)).toMatchObject({
    paymentStatus: 'paid',
    refunds: [{ status: 'failed' }],
    lines: [{ refunded: 0 }],
    problems: [{ kind: 'refund_failed' }],
  });
  await ok(t.admin.post(`/order/${t.id}/collect`));
});

test("a refund made in Stripe's dashboard shows once, leaves stock alone, and counts against what is left", async () => {
  const t = await paidShop();
  const refund = t.stripe.refundInDashboard(t.intent, 5000);
  await Promise.all([
    ok(t.webhook('refund.created', refund)),
    ok(t.webhook('charge.refunded', { object: 'charge', payment_intent: t.intent.id })),
  ]);
  expect(await t.order(t.id)).toMatchObject({
    paymentStatus: 'partly_refunded',
    refunds: [{ amount: 50 }],
    problems: [{ kind: 'outside_refund' }],
  });
  expect((await t.part(t.partId)).reserved).toBe(3);

  t.stripe.refundInDashboard(t.intent, 900);
  expect((await t.refund({ amount: 0.5 })).body.code).toBe('order_changed');
  expect((await t.refund({ amount: 1 })).body.message).toBe('Only $0.97 can still be refunded.');
  expect(await ok(t.refund({ ...t.units(1, true), amount: 0 }))).toMatchObject({
    refundedTotal: 59,
    lines: [{ restocked: 1 }],
  });
  expect(await ok(t.refund(t.units(2, true)))).toMatchObject({
    refundedTotal: 59.97,
    fulfilmentStatus: 'cancelled',
  });
  expect(amounts(t.stripe.refunds)).toEqual([5000, 900, 97]);
});

test('a refund that fails later is owed again, and repeating it needs no second credit note', async () => {
  const t = await paidShop();
  await ok(t.refund({ restock: true }));
  const [refund] = t.stripe.refunds;
  const stale = t.stripe.event('refund.created', refund);
  refund.status = 'failed';
  for (const event of [t.stripe.event('refund.failed', refund), stale]) await ok(t.deliver(event));
  expect(await t.order(t.id)).toMatchObject({
    paymentStatus: 'paid',
    refundedTotal: 0,
    refunds: [{ status: 'failed' }],
    problems: [{ kind: 'refund_failed' }],
  });
  expect((await t.admin.delete(`/order/${t.id}`)).status).toBe(409);

  const order = await ok(t.refund({ restock: true, offline: true }));
  expect([order.paymentStatus, order.invoices.length, t.stripe.refunds.length]).toEqual(['refunded', 2, 1]);
  expect((await t.part(t.partId)).maxqty).toBe(11);
});

test('a dispute and its outcome show on the order, and stop a card refund meanwhile', async () => {
  const t = await paidShop();
  const dispute = t.stripe.dispute(t.intent);
  for (const type of ['created', 'funds_withdrawn']) await ok(t.webhook(`charge.dispute.${type}`, dispute));
  expect((await t.refund({})).body.code).toBe('disputed');
  await ok(
    t.webhook('charge.dispute.closed', Object.assign(dispute, { status: 'won', is_charge_refundable: true })),
  );
  expect((await t.order(t.id)).problems.map(({ message }) => message)).toEqual([
    'The payment of $59.97 is disputed (product not received). Status in Stripe: needs response.',
    'The payment of $59.97 is disputed (product not received). Status in Stripe: won.',
  ]);
  expect(JSON.stringify(await ok(t.customer.get(`/order/${t.id}`)))).not.toContain('disputed');
  await ok(t.refund({}));
});

test('a refund is not sent on top of one that the owner has not seen', async () => {
  const t = await paidShop();
  t.stripe.dropReplies = /^POST/;
  await t.refund(t.units(1, true), 'first');
  t.stripe.dropReplies = undefined;
  expect((await t.refund(t.units(1, true), 'second')).body.code).toBe('order_changed');

  t.stripe.down = /^POST/;
  await t.refund({ amount: 10 }, 'third');
  t.stripe.down = undefined;
  await ok(t.webhook('refund.created', t.stripe.refundInDashboard(t.intent, 1000)));
  expect((await t.refund({ amount: 10 }, 'third')).body.code).toBe('refund_under_way');
  expect(amounts(t.stripe.refunds)).toEqual([1999, 1000]);
});

test('an order cannot be left with its goods held and no money, nor deleted with a problem', async () => {
  const t = await paidShop();
  expect((await t.refund({ amount: 59.97 })).body.code).toBe('goods_left');
  await ok(t.admin.post(`/order/${t.id}/collect`));
  await ok(t.webhook('charge.dispute.created', t.stripe.dispute(t.intent)));
  expect((await t.admin.delete(`/order/${t.id}`)).body.code).toBe('unsettled');
});

test('two refunds that cross count for no more than was paid, and the owner is told of the rest', async () => {
  const t = await paidShop();
  await ok(t.admin.post(`/order/${t.id}/collect`));
  await ok(t.refund({ amount: 40, offline: true }));
  t.stripe.before = async (call) => {
    if (call !== 'POST /v1/refunds') return;
    await t.webhook('refund.created', t.stripe.refundInDashboard(t.intent, 1000));
  };
  const order = await ok(t.refund({ amount: 15 }));
  expect(amounts(t.stripe.refunds)).toEqual([1000, 1500]);
  expect([order.refundedTotal, amounts(order.refunds)]).toEqual([59.97, [40, 9.97, 10]]);
  expect(order.problems.at(-1).message).toBe('Two refunds crossed, and $5.03 more went back than was paid.');
});

test("a refund in Stripe's dashboard after one in cash counts for no more than was paid", async () => {
  const t = await paidShop();
  await ok(t.refund({ amount: 40, offline: true }));
  await ok(t.webhook('refund.created', t.stripe.refundInDashboard(t.intent, 3000)));
  const order = await t.order(t.id);
  expect([order.refundedTotal, amounts(order.refunds)]).toEqual([59.97, [40, 19.97]]);
  expect(order.problems[0].message).toContain('that is more than was paid');
});

// Later, it could reach Stripe just as the shop gives it up and tells the owner to make it again.
test.each([
  [4, 200, [1000]],
  [6, 409, []],
])('a refund that is repeated after %i minutes gets %i', async (minutes, status, sent) => {
  const t = await paidShop();
  t.stripe.down = /^POST/;
  expect((await t.refund({ amount: 10 }, 'key')).body.code).toBe('refund_unconfirmed');
  t.stripe.down = undefined;
  advanceClock(minutes * MINUTE);
  expect((await t.refund({ amount: 10 }, 'key')).status).toBe(status);
  expect(amounts(t.stripe.refunds)).toEqual(sent);
});

test("an order that was refunded whole in Stripe's dashboard goes out only once the owner has looked", async () => {
  const t = await paidShop();
  await ok(t.webhook('refund.created', t.stripe.refundInDashboard(t.intent, 5997)));
  expect((await t.admin.post(`/order/${t.id}/ship`, {})).body.code).toBe('unsettled');
  const [problem] = (await t.order(t.id)).problems;
  await ok(t.admin.post(`/order/${t.id}/problems/${problem._id}/resolve`));
  await ok(t.admin.post(`/order/${t.id}/ship`, {}));
});

test('a failed refund can be sent again on an open order, even when it is the last of the money', async () => {
  const t = await paidShop();
  await ok(t.refund({ amount: 19.99 }));
  await ok(t.refund(t.units(2, true)));
  await ok(t.webhook('refund.failed', Object.assign(t.stripe.refunds[1], { status: 'failed' })));
  expect(await ok(t.refund({ amount: 39.98 }))).toMatchObject({
    refundedTotal: 59.97,
    fulfilmentStatus: 'open',
  });
});
