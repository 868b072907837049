import { afterAll, beforeAll, expect, test } from 'vitest';
import { switchToFirebase } from '../support/firebase.ts';
import { lettersTo } from '../support/letters.ts';
import { ok, openTestShop, testShop } from '../support/shop.ts';
import { setTerms, workshop } from '../support/trade.ts';
import { ADDRESS } from '../support/trading.ts';

const APPLICATION = {
  company: 'Sample Motoren',
  phone: '555 0100',
  vatNumber: 'DE123',
  billingAddress: ADDRESS,
  message: 'Two ramps',
};

let t;
beforeAll(async () => {
  t = await openTestShop();
  await ok(t.admin.put('/settings', { tradeAccounts: true }));
});
afterAll(() => t.close());

const apply = (user, changes) => user.post('/me/trade/application', { ...APPLICATION, ...changes });
const standing = (user) => ok(user.get('/me/trade'));
const codeOf = async (call) => (await call).body.code;
const listed = async (filter) =>
  (await ok(t.admin.get('/trade-accounts', { filter }))).map(({ email }) => email);
const onAccount = (user, partId) =>
  user.post('/checkout', { lines: [{ partId, quantity: 1 }], phone: '555 0100', payment: 'account' });

test('a workshop applies once, however often it is sent, and is approved once', async () => {
  const user = await t.user();
  const before = (await lettersTo(t.db, t.admin.email)).length;
  await Promise.all([1, 2, 3].map(() => ok(apply(user, { creditLimit: 9999, vatChecked: true }))));
  expect(await codeOf(apply(user, { vatNumber: 'DE999' }))).toBe('already_applied');
  expect((await lettersTo(t.db, t.admin.email)).slice(before)).toEqual([
    {
      subject: 'Sample Motoren applies for a trade account',
      text: expect.stringMatching(/Two ramps.*unconfirmed/s),
    },
  ]);
  expect(await standing(user)).toMatchObject({ application: { status: 'pending' }, hasAccount: false });
  expect(await listed({ stage: 'applied' })).toEqual([user.email]);

  const answers = await Promise.all(
    [1, 2].map(() => setTerms(t, user, { creditLimit: 500.5, termsDays: 14 })),
  );
  expect(answers.map(({ modifiedCount }) => modifiedCount).sort()).toEqual([0, 1]);
  expect(await lettersTo(t.db, user.email)).toEqual([
    { subject: 'Your trade account is open', text: expect.stringMatching(/\$500\.50.*within 14 days/) },
  ]);
  expect(await standing(user)).toMatchObject({
    trade: { company: 'Sample Motoren', vatNumber: 'DE123', vatChecked: false, creditLimit: 500.5 },
    credit: { balance: 0, onOrder: 0, available: 500.5 },
    phone: '555 0100',
    billingAddress: ADDRESS,
  });
  expect(await listed({ stage: 'applied' })).toEqual([]);
  expect(await listed({ q: 'motoren' })).toEqual([user.email]);
  expect(await codeOf(apply(user))).toBe('already_trade');
});

test('a declined workshop is told why, once, and may apply again', async () => {
  const user = await t.user();
  const decline = () =>
    t.admin.post(`/user/trade/${user.email}/decline`, { reason: 'Send your registration.' });
  expect(await codeOf(decline())).toBe('no_application');
  await ok(apply(user));
  await Promise.all([ok(decline()), ok(decline())]);
  expect(await lettersTo(t.db, user.email)).toMatchObject([
    { text: expect.stringContaining('registration') },
  ]);
  expect((await standing(user)).application).toMatchObject({
    status: 'declined',
    reason: 'Send your registration.',
  });
  await ok(apply(user));
  expect((await standing(user)).application).toMatchObject({ status: 'pending', reason: '' });

  await ok(decline());
  await ok(t.admin.put(`/user/blocked/${user.email}`));
  expect(await codeOf(apply(user))).toBe('blocked');
});

test('an approval that races a decline always stands', async () => {
  const user = await t.user();
  await ok(apply(user));
  await Promise.all([t.admin.post(`/user/trade/${user.email}/decline`, {}), setTerms(t, user, {})]);
  expect((await standing(user)).application.status).toBe('approved');
  expect((await lettersTo(t.db, user.email)).at(-1).subject).toBe('Your trade account is open');
});

test('a changed VAT number is unchecked, and bad terms change nothing', async () => {
  const user = await workshop(t, { vatNumber: 'DE123', vatChecked: true });
  const isChecked = async (change) => {
    await setTerms(t, user, change);
    return (await ok(user.get('/me'))).trade.vatChecked;
  };
  expect(await isChecked({ vatNumber: ' DE123 ', termsDays: 0 })).toBe(true);
  expect(await isChecked({ vatNumber: 'DE124' })).toBe(false);
  expect(await isChecked({ vatNumber: 'DE125', vatChecked: true })).toBe(true);

  const { trade } = await standing(user);
  const bad = [
    { vatNumber: '', vatChecked: true },
    { creditLimit: 0.001 },
    { creditLimit: -1 },
    { termsDays: 366 },
    { priceGroupId: '99' },
  ];
  for (const change of bad)
    expect((await t.admin.put(`/user/trade/${user.email}`, { company: 'Other', ...change })).status).toBe(
      400,
    );
  await ok(user.put('/me', { name: 'Test Rider', trade: { creditLimit: 9999 }, creditLimit: 9999 }));
  expect((await standing(user)).trade).toEqual(trade);
});

test('when terms end, what is owed and a stop both stay, and the history says who did what', async () => {
  const user = await workshop(t, { vatNumber: 'DE123', vatChecked: true });
  const partId = await t.addPart();
  await ok(t.admin.post(`/order/${(await ok(onAccount(user, partId))).insertedId}/collect`));
  await setTerms(t, user, { stopped: true });
  await ok(t.admin.delete(`/user/trade/${user.email}`));
  const ended = await standing(user);
  expect(ended).toMatchObject({ hasAccount: true, stopped: true, credit: { balance: 19.99, available: 0 } });
  expect(await listed({ stage: 'stopped' })).toEqual([user.email]);

  await setTerms(t, user, { stopped: false });
  expect(await ok(user.get('/me'))).not.toHaveProperty('trade');
  expect(await codeOf(onAccount(user, partId))).toBe('no_account');
  const { termsHistory, phone } = await ok(t.admin.get(`/customers/${user.id}`));
  expect(phone).toBe('555 0100');
  expect(termsHistory.map(({ by, changes }) => `${by}: ${changes[0]}`)).toEqual(
    ['Account restarted', 'Trade terms ended', 'Account stopped', 'Made a trade customer'].map(
      (change) => `${t.admin.name}: ${change}`,
    ),
  );
});

test('a collected order is invoiced to the address on her account', async () => {
  const user = await workshop(t, { billingAddress: ADDRESS });
  const { insertedId } = await ok(onAccount(user, await t.addPart()));
  const { invoices } = await ok(t.admin.post(`/order/${insertedId}/collect`));
  const { buyer } = await ok(user.get(`/order/${insertedId}/invoices/${invoices[0].number}`));
  expect(buyer).toMatchObject({
    company: 'Sample Workshop',
    address: expect.arrayContaining([ADDRESS.line1]),
  });
  expect((await setTerms(t, user, { billingAddress: ADDRESS })).modifiedCount).toBe(0);
  await setTerms(t, user, { billingAddress: null });
  expect((await standing(user)).billingAddress).toBeNull();
});

test('a note on a customer is added once, and is hers alone', async () => {
  const [user, staff] = [await t.user(), await t.user('staff')];
  const notes = `/customers/${user.id}/notes`;
  const add = () =>
    ok(staff.post(notes, { text: 'Pays late' }, { headers: { 'idempotency-key': 'note-1' } }));
  const [{ insertedId }] = await Promise.all([add(), add()]);
  expect(await ok(staff.get(notes))).toMatchObject([{ text: 'Pays late', by: staff.name, removable: true }]);
  expect((await staff.delete(`/customers/${staff.id}/notes/${insertedId}`)).status).toBe(404);
  await ok(staff.delete(`${notes}/${insertedId}`));
  expect(await ok(staff.get(notes))).toEqual([]);
});

test('under Firebase, terms need a proven address, and they and the debt follow their owner', async () => {
  const old = await testShop();
  expect((await old.app.inject('/trade')).statusCode).toBe(404);
  expect(await codeOf(apply(old.customer))).toBe('no_trade_accounts');
  const earlier = await workshop(old);
  const { insertedId } = await ok(onAccount(earlier, await old.addPart()));
  await ok(old.admin.post(`/order/${insertedId}/collect`));
  await setTerms(old, earlier, { stopped: true });
  const bikes = [{ make: 'Honda', model: 'CB500F', year: 2019 }];
  await ok(earlier.post('/garage', { bikes }));

  const shop = await switchToFirebase(old);
  const { email } = await shop.enter({ email_verified: false });
  expect(await codeOf(shop.admin.put(`/user/trade/${email}`, {}))).toBe('unverified');
  expect(await codeOf(shop.present({ email: earlier.email, email_verified: false }))).toBe('verify_email');

  const joined = await shop.enter({ email: earlier.email });
  expect(joined._id).not.toBe(String(earlier.id));
  expect(await ok(joined.get('/garage'))).toEqual({ bikes });
  expect(await standing(joined)).toMatchObject({
    trade: { creditLimit: 1000, stopped: true },
    credit: { balance: 19.99 },
  });
  expect(await ok(shop.admin.get('/trade-accounts', { filter: { q: 'workshop' } }))).toMatchObject([
    { _id: joined._id },
  ]);

  // Someone else who later proves the address gets a new account, with neither the terms nor the debt.
  const stranger = await shop.enter({ sub: 'uid-2', email: earlier.email });
  expect(await standing(stranger)).toMatchObject({ hasAccount: false, credit: { balance: 0 } });
});
