import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/database/values.ts';
import { lettersTo } from '../support/letters.ts';
import { advanceClock, ok, testShop } from '../support/shop.ts';
import { ADDRESS, shopWithDelivery, TRADING } from '../support/trading.ts';

test('each change of what is due is mailed, whoever makes it', async () => {
  const t = await shopWithDelivery();
  const deliver = (who, body) => ok(who.put(`/order/${t.id}/delivery`, body));
  await deliver(t.customer, { method: 'post', address: { ...ADDRESS, line1: 'Sample Street 2' } });
  await ok(t.admin.post(`/order/${t.id}/hold`));
  await deliver(t.admin, { method: 'collection' });
  for (const move of ['release', 'cancel', 'reinstate']) await ok(t.admin.post(`/order/${t.id}/${move}`));

  const letters = await lettersTo(t.db, t.customer.email);
  expect(
    letters.map(({ subject, text }) => [
      subject,
      /Total: (.*)/.exec(text)?.[1],
      text.includes('still unpaid'),
    ]),
  ).toEqual([
    ['Order 1001 is placed', '$94.00', true],
    ['Order 1001 now comes to $100.00', '$100.00', true],
    ['Order 1001 now comes to $94.00', '$94.00', false],
    ['Order 1001 has a new date to pay by', '$94.00', true],
    ['Order 1001 is cancelled', undefined, false],
    ['Order 1001 is open again', '$94.00', true],
  ]);
});

test("the date to pay by is on the shop's clock, and follows a reinstated order", async () => {
  advanceClock(Date.parse('2027-01-10T20:30:00Z') - Date.now());
  const t = await testShop();
  await ok(t.admin.put('/settings', { timeZone: 'Pacific/Auckland' }));
  const id = await t.placeOrder(await t.addPart());
  await ok(t.customer.post(`/order/${id}/cancel`));
  advanceClock(2 * DAY);
  await ok(t.admin.post(`/order/${id}/reinstate`));
  const [placed, , reinstated] = await lettersTo(t.db, t.customer.email);
  expect(placed.text).toMatch(/unpaid on Jan 18, 2027, 09:3\d GMT\+13,/);
  expect(reinstated.text).toMatch(/unpaid on Jan 20, 2027, 09:3\d GMT\+13,/);
});

test('a refund says that the order stands just while parts are left to hand over', async () => {
  const t = await testShop();
  const parts = [await t.addPart({ name: 'A', price: 10 }), await t.addPart({ name: 'B', price: 90 })];
  const lines = parts.map((partId) => ({ partId, quantity: 1 }));
  const refunds = {
    open: ([, b]) => [{ amount: 10 }, { lines: [{ lineId: b._id, quantity: 1 }] }],
    emptied: (all) => [{ lines: all.map(({ _id }) => ({ lineId: _id, quantity: 1 })) }],
    collected: () => [{ amount: 10 }],
  };
  for (const [state, refundsOf] of Object.entries(refunds)) {
    const { insertedId: id } = await ok(t.customer.post('/order', { lines, phone: '555 0100' }));
    const paid = await t.pay(id);
    if (state === 'collected') await ok(t.admin.post(`/order/${id}/ship`, {}));
    for (const refund of refundsOf(paid.lines)) await ok(t.admin.post(`/order/${id}/refunds`, refund));
  }
  const letters = await lettersTo(t.db, t.customer.email);
  expect(
    letters
      .filter(({ subject }) => subject.includes('refunded'))
      .map(({ subject, text }) => [subject, text.includes('still stands')]),
  ).toEqual([
    ['Order 1001 is partly refunded', true],
    ['Order 1001 is refunded', true],
    ['Order 1002 is refunded', false],
    ['Order 1003 is partly refunded', false],
  ]);
});

async function counter() {
  const t = await testShop();
  await ok(t.admin.put('/settings', { ...TRADING, paymentInstructions: 'IBAN XX00 SAMPLE' }));
  const order = {
    custName: 'Walk-in',
    email: 'walk-in@example.com',
    lines: [{ partId: await t.addPart(), quantity: 1 }],
  };
  return {
    ...t,
    enter: (more) => t.admin.post('/order/counter', { ...order, ...more }),
    letters: async () =>
      (await lettersTo(t.db, order.email)).map(({ subject, text }) => [
        subject,
        text.includes('IBAN'),
        text.includes('your receipt'),
      ]),
  };
}

test('a sale at the counter, paid in cash, gets a receipt and no bank details', async () => {
  const t = await counter();
  await t.pay((await ok(t.enter())).insertedId);
  const { insertedId } = await ok(t.enter({ payment: 'paid', grandTotal: 19.99 }));
  expect(await t.order(insertedId)).toMatchObject({ paid: true, invoices: [{ number: 'INV-000002' }] });
  expect(await t.letters()).toEqual([
    ['Order 1001 is placed', false, false],
    ['Order 1001 is paid', false, true],
    ['Order 1002 is paid', false, true],
  ]);
});

test.each([{ payment: 'in_advance' }, { delivery: { method: 'post', address: ADDRESS } }])(
  'a phone order with %j is told how to pay',
  async (more) => {
    const t = await counter();
    await ok(t.enter(more));
    expect(await t.letters()).toEqual([['Order 1001 is placed', true, false]]);
  },
);

test('an order to be paid on collection is told how to pay once it is sent instead, even for free', async () => {
  const t = await counter();
  await ok(t.admin.put('/settings', { deliveryMethods: [{ ...TRADING.deliveryMethods[0], price: 0 }] }));
  const { insertedId: id } = await ok(t.enter());
  for (const line1 of ['Sample Street 1', 'Sample Street 2'])
    await ok(t.admin.put(`/order/${id}/delivery`, { method: 'post', address: { ...ADDRESS, line1 } }));
  expect(await t.letters()).toEqual([
    ['Order 1001 is placed', false, false],
    ['Order 1001 now comes to $19.99', true, false],
  ]);
});

test('a counter sale is not recorded as paid for another total than the owner saw', async () => {
  const t = await counter();
  expect((await t.enter({ payment: 'paid', grandTotal: 19 })).body.code).toBe('wrong_amount');
  expect(await ok(t.admin.get('/order'))).toEqual([]);
});
