import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/database/values.ts';
import { expireOrders } from '../../src/selling/cancellations/expire-orders.ts';
import { editOrder, postTo } from '../support/edits.ts';
import { lettersTo } from '../support/letters.ts';
import { advanceClock, ok } from '../support/shop.ts';
import { setTerms, workshop } from '../support/trade.ts';
import { shopWithAccount, totals } from './account-shop.ts';

test('an order on account never expires, leaves unpaid, and is invoiced as it leaves', async () => {
  const t = await shopWithAccount({ accountInstructions: 'To the sample bank.' });
  const id = await t.buy([2, 1], { delivery: postTo('NL'), reference: 'Job 4711' });
  expect(await t.order(id)).toMatchObject({
    onAccount: true,
    paid: false,
    expiresAt: null,
    amountDue: 0,
    invoices: [],
  });
  expect([await t.staged('to_pack'), await t.staged('awaiting_payment')]).toEqual([[id], []]);
  for (const move of ['payments', 'hold', 'refunds'])
    expect((await t.act(id, move, move === 'payments' ? { method: 'offline' } : {})).body.code).toBe(
      'wrong_state',
    );

  advanceClock(8 * DAY);
  await expireOrders(t.shop);
  const order = await ok(t.act(id, 'ship'));
  expect(order).toMatchObject({ fulfilmentStatus: 'shipped', paymentStatus: 'unpaid', amountDue: 59.33 });
  const invoice = await ok(t.buyer.get(`/order/${id}/invoices/INV-000001`));
  expect(invoice).toMatchObject({ total: 59.33, reference: 'Job 4711', howToPay: 'To the sample bank.' });
  expect(Date.parse(invoice.dueOn) - Date.parse(invoice.date)).toBe(14 * DAY);
  await ok(t.admin.put(`/order/${id}/phone`, { phone: '555 0199' }));
  expect(await ok(t.admin.get('/order', { filter: { q: 'job 4711' }, range: [0, 9] }))).toHaveLength(1);

  await t.receive(59.33);
  expect(await t.order(id)).toMatchObject({ paid: true, paymentStatus: 'paid', amountDue: 0 });
  const letters = (await lettersTo(t.db, t.buyer.email)).filter(({ subject }) => subject.startsWith('Order'));
  expect(letters.map(({ subject }) => subject)).toEqual([
    'Order 1001 is placed',
    'Order 1001 has been shipped',
  ]);
  expect(letters[0].text).toContain('Your reference: Job 4711');
  expect(letters[0].text).not.toMatch(/pay/i);
  expect(letters[1].text).toContain('Invoice INV-000001 is attached');
});

test('each parcel has its own invoice, the first with the delivery, and the rest can be cancelled', async () => {
  const t = await shopWithAccount();
  const id = await t.buy([3, 4], { delivery: postTo('NL'), parcels: 'several' });
  await t.send(id, 0, 1);
  await t.send(id, 1, 3);
  expect(totals(await t.order(id))).toEqual([10, 99.99]);
  const small = await t.buy([2], { delivery: postTo('NL') });
  await t.send(small, 0, 1);
  await t.send(small, 0, 1);
  expect(totals(await t.order(small))).toEqual([16, 10]);

  expect((await t.act(id, 'cancel', {}, t.buyer)).body.code).toBe('partly_sent');
  await t.receive(109.99);
  expect(await t.order(id)).toMatchObject({ paid: false, amountDue: 0 });
  const order = await ok(t.act(id, 'cancel'));
  expect(order).toMatchObject({ fulfilmentStatus: 'shipped', grandTotal: 109.99, paid: true });
  expect(totals(order)).toEqual([10, 99.99]);
  expect(order.events.find(({ type }) => type === 'rest_cancelled').note).toBe('2 × Lever, 1 × Mirror');
  expect(await t.part(t.parts[0])).toMatchObject({ onHand: 47, reserved: 0 });
});

test('the limit counts open orders and unpaid invoices, also for changes and reinstated orders', async () => {
  const t = await shopWithAccount();
  const [sent, open] = [await t.buy([12]), await t.buy([6])];
  await ok(t.act(sent, 'collect'));
  expect((await t.checkOut([3])).body).toMatchObject({
    code: 'over_credit_limit',
    message: 'That is $30.00 on account, and the credit limit leaves $20.00.',
  });
  const add = (quantity) => ({ add: [{ partId: t.parts[0], quantity }] });
  const { version } = await t.order(open);
  expect((await t.act(open, 'edits', { version, ...add(3), grandTotal: 90 })).body.code).toBe(
    'over_credit_limit',
  );
  expect((await editOrder(t, open, add(2))).order).toMatchObject({ grandTotal: 80, invoices: [] });

  await ok(t.act(open, 'cancel', {}, t.buyer));
  await t.buy([1]);
  expect((await t.act(open, 'reinstate')).body.code).toBe('over_credit_limit');
  await t.receive(10);
  expect(await ok(t.act(open, 'reinstate'))).toMatchObject({ fulfilmentStatus: 'open', expiresAt: null });
});

test('of orders that race for the last credit, only those that fit are placed', async () => {
  const t = await shopWithAccount();
  const others = await Promise.all([1, 2, 3, 4, 5].map((n) => t.addPart({ name: `Chain ${n}`, price: 60 })));
  const lines = others.map((partId) => [{ partId, quantity: 1 }]);
  const atCounter = { custName: 'Sample Workshop', userId: String(t.buyer.id), payment: 'account' };
  const answers = await Promise.all([
    ...lines.map((each) => t.checkOut([], { lines: each })),
    ...lines.map((each) => t.admin.post('/order/counter', { ...atCounter, lines: each })),
  ]);
  expect(answers.map(({ body }) => body.code ?? 'placed').sort()).toEqual([
    ...Array(7).fill('over_credit_limit'),
    ...Array(3).fill('placed'),
  ]);
});

test('parcels, credit notes, payments and a round of one account can all come at once', async () => {
  const t = await shopWithAccount();
  const ids = [];
  for (let count = 0; count < 6; count++) ids.push(await t.buy([2], { delivery: postTo('NL') }));
  for (const id of ids) await t.send(id, 0, 1);
  const [round] = await Promise.all([
    t.admin.post('/rounds', { orderIds: ids }),
    ...ids
      .toReversed()
      .flatMap((id) => [ok(t.act(id, 'ship')), t.receive(20), ok(t.act(id, 'refunds', { amount: 1 }))]),
  ]);
  expect([200, 409]).toContain(round.status);
  expect(await t.balance()).toBe(6 * (26 - 20 - 1));
});

test('only a trade customer with a limit can pay on account, and not while it is stopped', async () => {
  const t = await shopWithAccount({ guestCheckout: true });
  const guest = { name: 'Test Guest', email: 'guest@example.com' };
  for (const who of [t.customer, t.visitor, await workshop(t, { creditLimit: 0 })])
    expect((await t.checkOut([1], guest, who)).body.code).toBe('no_account');
  const id = await t.buy([1]);
  await setTerms(t, t.buyer, { stopped: true });
  expect((await t.checkOut([1])).body.code).toBe('account_stopped');
  expect(await t.staged('to_pack')).toEqual([]);
  await ok(t.checkOut([1], { payment: 'in_advance' }));
  await setTerms(t, t.buyer, { stopped: false });
  expect(await t.staged('to_pack')).toEqual([id]);
  await t.db.updateTable('users').set({ blocked: 1 }).where('id', '=', t.buyer.id).execute();
  const sale = {
    userId: String(t.buyer.id),
    payment: 'account',
    lines: [{ partId: t.parts[0], quantity: 1 }],
  };
  expect((await t.admin.post('/order/counter', sale)).body.code).toBe('account_stopped');
  expect((await t.admin.put('/settings', { currency: 'EUR' })).body.code).toBe('practice_payments');
});

test('parts are bought for an order on account, and it is given a date, as if it were paid', async () => {
  const t = await shopWithAccount();
  const { insertedId: supplierId } = await ok(t.admin.post('/suppliers', { name: 'Sample Supplier' }));
  await ok(t.admin.put(`/parts/${t.parts[1]}`, { supplies: [{ supplierId, sku: '', cost: 4 }] }));
  const id = await t.buy([0, 5]);
  const [{ lines }] = await ok(t.admin.get('/purchase-orders/suggestions'));
  expect(lines).toMatchObject([{ partId: t.parts[1], quantity: 2 }]);
  expect((await t.order(id)).lines[0].expectedOn).toMatch(/^\d{4}-/);
  expect(await t.staged('waiting')).toEqual([id]);
});

test('an order that is untaxed because it goes abroad is taxed before it is collected', async () => {
  const t = await shopWithAccount();
  await setTerms(t, t.buyer, { vatNumber: 'DE123456789', vatChecked: true });
  const id = await t.buy([1], { delivery: postTo('DE') });
  expect((await t.act(id, 'collect')).body.code).toBe('reverse_charge');
  await editOrder(t, id, { delivery: { method: 'collection' } });
  expect(await ok(t.act(id, 'collect'))).toMatchObject({ amountDue: 10, tax: 1.74 });
});

test('starting to trade removes the payments for practice orders, and keeps a deposit without any', async () => {
  const t = await shopWithAccount();
  const other = await workshop(t, { creditLimit: 100 });
  await ok(t.admin.post(`/user/payments/${other.email}`, { amount: 500 }));
  await ok(t.act(await t.buy([1]), 'collect'));
  await t.receive(4);
  await ok(t.admin.post('/settings/trading', { removeOrders: 1 }));
  expect([await t.balance(), (await ok(other.get(`/user/statement/${other.email}`))).balance]).toEqual([
    0, -500,
  ]);
});
