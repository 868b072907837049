import { expect, test } from 'vitest';
import { lettersTo } from '../support/letters.ts';
import { open } from '../support/pages.ts';
import { advanceClock, ok, testShop } from '../support/shop.ts';

async function withdrawing(env) {
  const t = await testShop(env);
  await ok(t.admin.put('/settings', { withdrawalForm: true, timeZone: 'Europe/Amsterdam' }));
  const about = async (email) =>
    (await lettersTo(t.db, email)).filter(({ subject }) => subject.includes('withdrawal'));
  return {
    ...t,
    id: await t.placeOrder(await t.addPart()),
    about,
    declare: (more) =>
      t.visitor.post('/withdrawals', { name: 'Test Rider', order: '1001', email: t.customer.email, ...more }),
    list: (filter = {}) => ok(t.admin.get('/withdrawals', { filter })),
  };
}

test('a withdrawal is recorded once, with a receipt for her and word to the owner, until it is dealt with', async () => {
  advanceClock(Date.parse('2027-01-10T20:30:00Z') - Date.now());
  const t = await withdrawing();
  const email = ` ${t.customer.email.toUpperCase()} `;
  await Promise.all(
    ['1001', '#1001', 'Order no. 1001', 1001].map((order) => ok(t.declare({ order, email }))),
  );

  const [withdrawal, ...repeats] = await t.list({ orderId: t.id, handled: false });
  expect([withdrawal.order.number, repeats]).toEqual([1001, []]);
  expect((await t.about(t.customer.email)).map(({ text }) => text)).toEqual([
    expect.stringMatching(
      /I withdraw from the contract for order 1001.\nName: Test Rider\n.*\nReceived: January 10, 2027 at 9:30:\d\d\sPM GMT\+1/,
    ),
  ]);
  expect(await t.about(t.admin.email)).toHaveLength(1);
  const bulk = await ok(t.admin.post('/order/bulk', { action: 'pay', filter: { id: [t.id] } }));
  expect(bulk).toMatchObject({ changed: 0, skipped: [{ reason: 'Its customer has withdrawn.' }] });

  await Promise.all([1, 2].map(() => ok(t.admin.post(`/withdrawals/${withdrawal._id}/resolve`))));
  expect(await t.list({ handled: false })).toEqual([]);
  const { events, fulfilmentStatus } = await t.order(t.id);
  expect(events.map(({ type }) => type)).toEqual(['placed', 'withdrawn', 'withdrawal_handled']);
  expect(fulfilmentStatus).toBe('open');
  await ok(t.admin.post('/settings/trading', { removeOrders: 1 }));
  expect(await t.list()).toEqual([]);
});

test('a typo gets the same answer and no mail, and the owner can match it to its order', async () => {
  const t = await withdrawing();
  const typos = [
    { email: 'stranger@example.com' },
    { order: '1010' },
    { order: 'A cable', email: 'other@example.com' },
  ];
  for (const typo of typos)
    expect(await ok(t.declare(typo))).toEqual({ acknowledged: true, receivedAt: expect.any(String) });
  for (const email of ['stranger@example.com', 'other@example.com', t.customer.email])
    expect(await t.about(email)).toEqual([]);
  expect(await t.about(t.admin.email)).toHaveLength(3);

  const listed = await t.list();
  const suggested = { order: null, candidates: [{ _id: t.id }] };
  expect(listed).toMatchObject([{ reference: 'A cable', order: null, candidates: [] }, suggested, suggested]);
  const match = (orderId) => t.admin.put(`/withdrawals/${listed[2]._id}/order`, { orderId });
  await Promise.all([ok(match(t.id)), ok(match(t.id))]);
  await ok(t.declare());
  await ok(t.admin.put(`/withdrawals/${listed[1]._id}/order`, { orderId: t.id }));
  expect(await t.list({ orderId: t.id, handled: false })).toMatchObject([{ _id: listed[2]._id }]);
  expect(await t.about(t.customer.email)).toHaveLength(1);
  expect(await t.about('stranger@example.com')).toEqual([]);
  expect((await match(await t.placeOrder(await t.addPart()))).body.code).toBe('already_matched');

  for (let n = 0; n < 12; n++) await ok(t.declare({ order: `Nonsense ${n}` }));
  expect(await t.about(t.admin.email)).toHaveLength(13);
  expect(await t.list()).toHaveLength(15);
});

test('it is limited by network, and is out of sight while it is off', async () => {
  const t = await withdrawing({ RATE_LIMIT: 'on' });
  const statuses = [];
  for (let n = 0; n < 11; n++) statuses.push((await t.declare()).status);
  expect(statuses).toEqual([...Array(10).fill(200), 429]);

  const sights = async () => [
    (await t.app.inject('/withdraw')).statusCode,
    (await open(t.app, '/')).texts('footer a[href="/withdraw"]'),
  ];
  expect(await sights()).toEqual([200, ['Withdraw from contract here']]);
  await ok(t.admin.put('/settings', { withdrawalForm: false }));
  expect(await sights()).toEqual([404, []]);
  expect((await t.declare()).body.code).toBe('no_withdrawal_form');
});
