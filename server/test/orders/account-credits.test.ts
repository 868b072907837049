import { expect, test } from 'vitest';
import { editOrder, postTo } from '../support/edits.ts';
import { lettersTo } from '../support/letters.ts';
import { returning } from '../support/returning.ts';
import { ok } from '../support/shop.ts';
import { shopWithAccount, totals } from './account-shop.ts';

test('a refund credits the account for what has left, and frees its payment for the next invoice', async () => {
  const t = await shopWithAccount();
  const [first, second] = [await t.buy([4]), await t.buy([5])];
  await ok(t.act(first, 'collect'));
  await t.send(second, 0, 3);
  await t.receive(40);
  const lineId = (await t.order(second)).lines[0]._id;
  expect((await t.act(second, 'refunds', { lines: [{ lineId, quantity: 4 }] })).body.message).toMatch(
    /^Only 3 of Lever/,
  );

  const back = await returning(t, first);
  const returnId = await back.open([1], {}, t.admin);
  await ok(back.step(returnId, 'refund', { received: back.came(1, 1) }));
  expect(await t.order(first)).toMatchObject({
    paymentStatus: 'partly_refunded',
    refunds: [{ method: 'account', amount: 10 }],
  });
  expect([(await t.order(second)).amountDue, await t.balance()]).toEqual([20, 20]);
  expect((await lettersTo(t.db, t.buyer.email)).map(({ text }) => text).join()).toContain(
    'We have credited $10.00 to your account.',
  );

  const order = await ok(t.act(second, 'refunds', { restock: true }));
  expect(order).toMatchObject({ fulfilmentStatus: 'open', refundedTotal: 30, lines: [{ ready: 2 }] });
  expect(await t.balance()).toBe(-10);
  expect(await ok(t.act(second, 'collect'))).toMatchObject({ amountDue: 10, paid: false });
});

test('cancelling the rest credits the postage of a parcel that never left', async () => {
  const t = await shopWithAccount();
  const id = await t.buy([4]);
  const lineId = (await t.order(id)).lines[0]._id;
  await ok(t.act(id, 'shipments', { lines: [{ lineId, quantity: 1 }] }));
  await editOrder(t, id, { delivery: postTo('NL') });
  expect(totals(await ok(t.act(id, 'cancel')))).toEqual([10, 6, -6]);
  expect(await t.balance()).toBe(10);
});

test('refunding a withdrawal credits what has left, and cancels the rest', async () => {
  const t = await shopWithAccount({ withdrawalForm: true });
  const id = await t.buy([3, 1], { delivery: postTo('NL') });
  await t.send(id, 0, 1);
  await ok(t.visitor.post('/withdrawals', { name: 'Test', order: '1001', email: t.buyer.email }));
  const [{ _id }] = await ok(t.admin.get('/returns'));
  const back = await returning(t, id);
  const body = { received: back.came(1, 1) };
  expect((await ok(back.step(_id, 'refund/quote', body))).amount).toBe(16);
  await ok(back.step(_id, 'refund', body));
  expect(await t.order(id)).toMatchObject({ fulfilmentStatus: 'shipped', paymentStatus: 'refunded' });
  expect([await t.balance(), (await t.part(t.parts[0])).maxqty]).toEqual([0, 50]);
});

test('free text on account is packed without weight, sent, returned and credited', async () => {
  const t = await shopWithAccount({ warehouse: true });
  const extras = [{ name: 'Riveting', quantity: 1, price: 15 }];
  await ok(t.admin.post('/order/counter', { extras, lines: [], payment: 'paid' }));
  expect((await ok(t.admin.get('/settings'))).currencyLocked).toBe(true);

  const lines = [{ partId: await t.addPart({ name: 'Chain', weight: 1200 }), quantity: 1 }];
  const sale = { userId: String(t.buyer.id), payment: 'account', delivery: postTo('NL'), lines, extras };
  const { insertedId: id } = await ok(t.admin.post('/order/counter', sale));
  const { insertedId: round } = await ok(t.admin.post('/rounds', { orderIds: [id] }));
  expect(await ok(t.admin.post(`/rounds/${round}/labels`, { carrier: 'sendcloud' }))).toContain(',1.2');
  await ok(t.act(id, 'ship'));
  const back = await returning(t, id);
  await ok(back.step(await back.open([0, 1], {}, t.admin), 'refund', { received: back.came(1, 0, 1) }));
  expect(totals(await t.order(id))).toEqual([40.99, -15]);
});
