import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/platform/database/values.ts';
import { cardShop } from '../support/card-shop.ts';
import { payDueByCard } from '../support/edits.ts';
import { advanceClock, ok, testShop } from '../support/shop.ts';
import { workshop } from '../support/trade.ts';

const CASH = { payment: 'paid', tender: 'cash', handOver: true };
const FITTING = { name: 'Fitting', quantity: 1, price: 30 };
const keyed = (key) => ({ headers: { 'idempotency-key': key } });

async function sell(t, body, seller = t.admin) {
  return t.order((await ok(seller.post('/order/counter', body))).insertedId);
}

test('a code finds its part by barcode, SKU or number, and never guesses', async () => {
  const t = await testShop();
  const numbers = ['15410-MFJ-D01'];
  await t.addPart({ name: 'Filter', sku: 'HF204', barcode: '4006381333931', numbers });
  await t.addPart({ name: 'Racing Filter', sku: 'HF204RC', numbers });
  const lever = await t.addPart({ name: 'Lever', sku: 'L-2' });
  await t.addPart({ name: 'Old Lever', sku: 'L-1', supersededBy: lever });
  await t.addPart({ name: 'Oldest Lever', sku: 'L-0', supersededBy: lever, hidden: true });
  await t.addPart({ name: 'Mirror', sku: 'M-1', hidden: true });
  const scan = (code) => t.admin.get(`/counter/parts?${new URLSearchParams({ code })}`);
  for (const [code, names] of Object.entries({
    '4006381333931': ['Filter'],
    '04006381333931': ['Filter'],
    hf204: ['Filter'],
    'hf 204 rc': ['Racing Filter'],
    '15410mfjd01': ['Filter', 'Racing Filter'],
    'L-1': ['Old Lever'],
    'L-0': ['Lever'],
    HF20: [],
  }))
    expect((await ok(scan(code))).map(({ name }) => name).sort(), code).toEqual(names);
  expect((await scan('M-1')).body.message).toBe('Mirror is hidden, so it cannot be sold.');
});

test('a sale is paid, handed over and invoiced together or not at all', async () => {
  const t = await testShop();
  const clerk = await t.user('staff');
  const lines = [{ partId: await t.addPart({ maxqty: 2, backorder: true }), quantity: 2 }];
  const ownPriced = [{ ...lines[0], ownPrice: { price: 1, reason: 'A friend' } }];
  for (const [more, status, words] of [
    [{ tendered: 39.97 }, 400, 'at least the $39.98'],
    [{ tendered: 40.001 }, 400, 'decimals'],
    [{ tender: 'terminal', tendered: 40 }, 400, 'only for cash'],
    [{ payment: 'on_collection', tender: undefined, custName: 'A' }, 400, 'handOver'],
    [{ payment: 'on_collection', tender: undefined, handOver: false }, 400, 'custName'],
    [{ payment: 'account', tender: undefined, custName: 'A' }, 409, 'trade account'],
    [{ lines: [] }, 400, 'at least one'],
    [{ lines: [{ ...lines[0], quantity: 3 }] }, 409, 'still waits'],
    [{ lines: ownPriced }, 403, ''],
    [{ extras: [FITTING] }, 403, ''],
  ])
    expect(await clerk.post('/order/counter', { ...CASH, lines, ...more }), words).toMatchObject({
      status,
      body: { message: expect.stringContaining(words) },
    });
  expect(await ok(t.admin.get('/order'))).toEqual([]);

  expect(await sell(t, { ...CASH, lines, tendered: 50 }, clerk)).toMatchObject({
    custName: 'Walk-in customer',
    fulfilmentStatus: 'collected',
    payment: { method: 'offline', tender: 'cash', amount: 39.98, tendered: 50 },
    invoices: [{ total: 39.98 }],
  });
  const fitted = await sell(t, { ...CASH, lines: [], extras: [FITTING] });
  expect(fitted).toMatchObject({ grandTotal: 30, fulfilmentStatus: 'collected' });
});

test('a price that the counter has shown is charged for an hour, and no other price is', async () => {
  const t = await testShop();
  const clerk = await t.user('staff');
  const partId = await t.addPart({ price: 20, maxqty: 50, breaks: [{ quantity: 10, price: 15 }] });
  const priceGroupId = (await ok(t.admin.post('/price-groups', { name: 'Half', percent: 50 }))).insertedId;
  const userId = String((await workshop(t, { priceGroupId })).id);
  async function shown(more, sale) {
    const quote = await ok(
      clerk.post('/counter/quote', { lines: [{ partId, quantity: 1, ...more }], ...sale }),
    );
    return { partId, quantity: 1, price: quote.lines[0].shelfPrice, seal: quote.lines[0].seal };
  }
  const send = (line, ...rest) => clerk.post('/order/counter', { ...CASH, lines: [line] }, ...rest);
  const [line, hers, bulk] = [await shown(), await shown({}, { userId }), await shown({ quantity: 10 })];
  const invented = await shown({ ownPrice: { price: 1, reason: 'Asking' } });
  expect([line.price, hers.price, bulk.price, invented.price]).toEqual([20, 10, 15, 1]);

  await ok(t.admin.put(`/parts/${partId}`, { price: 25 }));
  for (const wrong of [hers, bulk, invented, { ...line, price: 19 }, { ...line, seal: `9${line.seal}` }])
    expect((await send(wrong)).body.code).toBe('price_changed');
  advanceClock(59 * MINUTE);
  const sold = await ok(send(line, keyed('a')));
  expect(await ok(send({ ...line, seal: 'newer' }, keyed('a')))).toEqual(sold);
  const order = await t.order(sold.insertedId);
  expect(order.grandTotal).toBe(20);
  expect(order.events[1].note).toContain('$20.00 instead of $25.00');
  expect((await sell(t, { ...CASH, userId, lines: [hers] }, clerk)).grandTotal).toBe(10);
  advanceClock(HOUR);
  expect((await send(line)).body.code).toBe('price_changed');
});

test("two clerks who sell to each other's accounts at once keep within the limits", async () => {
  const t = await testShop();
  const lines = [{ partId: await t.addPart({ price: 20, maxqty: 50 }), quantity: 1 }];
  const pair = [await workshop(t, { creditLimit: 50 }), await workshop(t, { creditLimit: 50 })];
  for (const { email } of pair) await ok(t.admin.put(`/user/role/${email}`, { role: 'staff' }));
  const sale = { lines, payment: 'account', handOver: true, reference: 'Job 7' };
  const answers = await Promise.all(
    [0, 1, 0, 1, 0, 1].map((one) => pair[one].post('/order/counter', { ...sale, userId: pair[1 - one].id })),
  );
  expect(answers.map(({ body }) => body.code ?? 'sold').sort()).toEqual([
    ...Array(2).fill('over_credit_limit'),
    ...Array(4).fill('sold'),
  ]);
  const { insertedId } = answers.find(({ status }) => status === 200).body;
  const order = await t.order(insertedId);
  expect(order).toMatchObject({ onAccount: true, reference: 'Job 7', amountDue: 20 });
  const mails = (await ok(t.admin.get('/mail'))).filter(({ subject }) => subject.includes(order.number));
  expect(mails.map(({ subject }) => subject)).toEqual([expect.stringContaining('has invoice')]);
});

test("the takings are those of the shop's own day, by method, with sales on account apart", async () => {
  advanceClock(Date.parse('2031-03-04T22:30:00Z') - Date.now());
  const t = await cardShop();
  await ok(t.admin.put('/settings', { timeZone: 'Europe/Amsterdam' }));
  const partId = await t.addPart({ price: 10, maxqty: 50 });
  const units = (quantity) => ({ lines: [{ partId, quantity }] });
  const refund = ({ _id }, body) => ok(t.admin.post(`/order/${_id}/refunds`, body));
  const yesterdays = await sell(t, { ...CASH, ...units(1) });

  advanceClock(HOUR);
  await sell(t, { ...CASH, ...units(2), tendered: 50 });
  const byCard = await sell(t, { ...CASH, ...units(3), tender: 'terminal' });
  await ok(
    t.admin.post(`/order/${await t.placeOrder(partId, 4)}/payments`, {
      method: 'offline',
      tender: 'transfer',
    }),
  );
  await t.pay(await t.placeOrder(partId, 5));
  const online = await t.placeOrder(partId, 7);
  await payDueByCard(t, online);
  await refund({ _id: online }, { amount: 8, tender: 'cash' });
  const { id: userId, email } = await workshop(t, { creditLimit: 500 });
  await refund(await sell(t, { ...units(6), userId, payment: 'account', handOver: true }), { amount: 7 });
  await ok(t.admin.post(`/user/payments/${email}`, { amount: 15, tender: 'cash' }));
  await refund(yesterdays, { amount: 1 });
  await refund(byCard, { amount: 2, tender: 'cash' });
  await refund(byCard, { amount: 4 });

  const { methods, entries, ...today } = await ok(t.admin.get('/takings'));
  expect(methods.map(Object.values)).toEqual([
    ['cash', 20, 15, -3, 32],
    ['terminal', 30, 0, -4, 26],
    ['transfer', 40, 0, 0, 40],
    ['card', 70, 0, -8, 62],
    ['unspecified', 50, 0, 0, 50],
  ]);
  expect(today).toMatchObject({ day: '2031-03-05', total: 210, onAccount: { invoiced: 60, credited: -7 } });
  expect(entries).toHaveLength(10);
  expect(await ok(t.admin.get('/takings?day=2031-03-04'))).toMatchObject({ total: 10, refunds: 0 });
});
