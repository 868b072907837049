import { expect, test } from 'vitest';
import { createOwnerIfNone, ownerSetupToken } from '../../src/people/accounts/owner.ts';
import { issueToken } from '../../src/people/sessions/tokens.ts';
import { claims, firebaseShop, seconds, sign, switchToFirebase } from '../support/firebase.ts';
import { ok, testShop } from '../support/shop.ts';

const RIDER = { name: 'Test Rider', email: 'rider@example.com', password: 'first-secret' };
const unverified = (changes) => ({ email_verified: false, auth_time: seconds(-100), ...changes });
const isOut = async (session) => (await session.get('/me')).status === 401;
const ordersOf = async (user) => (await ok(user.get(`/order?email=${user.email}`))).map(({ _id }) => _id);
const orderBy = async (t, user) => t.placeOrder(await t.addPart(), 1, user);
const demoteAll = (t) => t.db.updateTable('users').set({ role: 'customer' }).execute();

test('a shop moves to Firebase: a verified address keeps its orders, and all earlier ways in end', async () => {
  const old = await testShop();
  const { idToken } = await ok(old.visitor.post('/auth/signup', RIDER));
  const earlier = old.as((await ok(old.as(idToken).put(`/user/${RIDER.email}`))).token);
  const id = Number((await ok(earlier.get('/me')))._id);
  const order = await orderBy(old, earlier);
  const token = await issueToken(old.db, 'reset_password', id);

  const t = await switchToFirebase(old);
  expect((await t.as(idToken).put(`/user/${RIDER.email}`)).status).toBe(401);
  const routes = ['signup', 'login', 'password', 'forgot-password', 'reset-password', 'verify-email'];
  for (const route of [...routes, 'send-verification']) {
    const body = { ...RIDER, token, currentPassword: RIDER.password, newPassword: 'second-secret' };
    expect((await earlier.post(`/auth/${route}`, body)).body.code, route).toBe('firebase_only');
  }

  expect((await t.present(unverified({ sub: 'stranger' }))).body.code).toBe('verify_email');
  expect(await isOut(earlier)).toBe(false);
  const rider = await t.enter();
  expect(await ordersOf(rider)).toEqual([order]);
  expect(await isOut(earlier)).toBe(true);
  const row = await t.db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
  expect(row.password_hash).toBeNull();
  expect(await t.db.selectFrom('tokens').select('kind').where('user_id', '=', id).execute()).toEqual([
    { kind: 'session' },
  ]);
});

test('an API key is not taken for an account that has yet to move to Firebase', async () => {
  const t = await switchToFirebase(await testShop());
  const hasEarlier = async () => (await ok(t.visitor.get('/settings'))).firebase.hasEarlierAccounts;
  await ok(t.admin.post('/api-keys', { name: 'Till', role: 'staff' }));
  await t.enter({ email: t.admin.email });
  expect(await hasEarlier()).toBe(true);
  await t.enter({ sub: 'uid-2', email: t.customer.email });
  expect(await hasEarlier()).toBe(false);
});

test('the owner stays admin through the switch, and through a change of project', async () => {
  const t = await switchToFirebase(await testShop());
  const { email } = t.admin;
  await ok(t.admin.get('/user'));
  expect((await t.present(unverified({ email }))).status).toBe(403);
  expect((await t.enter({ email })).role).toBe('admin');

  await t.db
    .updateTable('users')
    .set({ firebase_id: 'old-project/uid-2' })
    .where('email', '=', email)
    .execute();
  expect((await t.enter({ sub: 'uid-2' })).role).toBe('customer');
  expect((await t.enter({ sub: 'uid-3', email })).role).toBe('admin');
});

test('when an address becomes verified under the same uid, whoever had registered it is shut out', async () => {
  const t = await firebaseShop();
  const squatter = await t.enter(unverified({ name: 'Test Squatter' }));
  expect((await t.admin.put(`/user/admin/${RIDER.email}`)).body.code).toBe('unverified');

  const rider = await t.enter({ name: 'Test Rider' });
  expect(rider).toMatchObject({ _id: squatter._id, name: 'Test Rider', emailVerified: true });
  expect(await isOut(squatter)).toBe(true);
  // His token as it was, the same refreshed, and one that is newer but still unverified.
  expect((await t.present(unverified())).status).toBe(401);
  expect((await t.present(unverified({ email_verified: true }))).status).toBe(401);
  expect((await t.present({ email_verified: false })).status).toBe(403);

  await t.enter();
  expect(await isOut(rider)).toBe(false);
  await ok(t.admin.put(`/user/admin/${RIDER.email}`));
});

test("an unverified user neither blocks nor captures the address's real owner", async () => {
  const t = await firebaseShop();
  const squatter = await t.enter(unverified({ sub: 'squatter' }));
  const order = await orderBy(t, squatter);
  expect((await t.present(unverified({ sub: 'another' }))).status).toBe(403);

  const rider = await t.enter();
  expect(rider._id).not.toBe(squatter._id);
  expect(await ordersOf(rider)).toEqual([]);
  expect(await isOut(squatter)).toBe(true);
  expect((await t.present({ sub: 'squatter', email_verified: false })).status).toBe(403);
  expect(await ordersOf(await t.enter({ sub: 'squatter', email: 'his-own@example.com' }))).toEqual([order]);
});

test('an account follows its uid to a new address, once that is verified', async () => {
  const t = await firebaseShop();
  const before = await t.enter({ auth_time: seconds(-100) });
  const order = await orderBy(t, before);
  const email = 'moved@example.com';
  expect((await t.present({ email, email_verified: false })).body.code).toBe('verify_email');
  expect((await t.present({ email: t.admin.email, email_verified: false })).body.code).toBe('verify_email');

  const after = await t.enter({ email });
  expect([after._id, await ordersOf(after), await isOut(before)]).toEqual([before._id, [order], true]);
  expect((await t.present({ auth_time: seconds(-100) })).status).toBe(401);
  expect(await ok(t.admin.get('/user', { filter: { q: 'moved' } }))).toMatchObject([{ email }]);

  const earlierOrder = await orderBy(t, t.customer);
  const joined = await t.enter({ email: t.customer.email });
  expect([joined._id, (await ordersOf(joined)).sort()]).toEqual([before._id, [order, earlierOrder]]);
  expect(await isOut(t.customer)).toBe(true);
});

test('another uid that proves the address of a linked account gets nothing of it', async () => {
  const t = await firebaseShop();
  const { email } = t.admin;
  const partId = await t.addPart();
  const owner = await t.enter({ email, auth_time: seconds(-100) });
  const order = await t.placeOrder(partId, 1, owner);

  const newcomer = await t.enter({ sub: 'uid-2', email });
  expect([newcomer.role, await ordersOf(newcomer), await isOut(owner)]).toEqual(['customer', [], true]);
  expect((await t.present({ email, auth_time: seconds(-100) })).status).toBe(401);
  // If her Firebase user is gone for good, the one-time link is the way back.
  expect(await ownerSetupToken(t.db)).toBeDefined();

  const back = await t.enter({ email: 'her-new@example.com' });
  expect([back.role, await ordersOf(back)]).toEqual(['admin', [order]]);
});

test('a new shop gets its first admin from the one-time link, whoever has taken her address', async () => {
  const t = await firebaseShop();
  await demoteAll(t);
  const squatter = await t.enter(unverified({ sub: 'squatter' }));
  const { idToken } = await ok(
    t.visitor.post('/auth/setup', { ...RIDER, token: await ownerSetupToken(t.db) }),
  );
  await ok(t.as((await ok(t.as(idToken).put(`/user/${RIDER.email}`))).token).get('/user'));
  expect(await isOut(squatter)).toBe(true);
  expect((await t.present(unverified({ sub: 'squatter' }))).status).toBe(403);
  expect((await t.enter()).role).toBe('admin');
  expect((await t.as(idToken).put(`/user/${RIDER.email}`)).status).toBe(401);
});

test('ADMIN_EMAIL needs no password, and makes an admin of whoever proves the address', async () => {
  const t = await firebaseShop({ ADMIN_EMAIL: 'owner@example.com' });
  expect((await t.present(unverified({ email: 'owner@example.com' }))).status).toBe(403);
  expect((await t.enter({ email: 'owner@example.com' })).role).toBe('admin');

  await demoteAll(t);
  await createOwnerIfNone(t.db, t.shop.config.admin);
  expect((await t.enter({ email: 'owner@example.com' })).role).toBe('admin');
});

test('ending the other sessions also ends the Firebase sign-ins behind them', async () => {
  const t = await firebaseShop();
  const elsewhere = await t.enter({ auth_time: seconds(-100) });
  const here = await t.enter();
  const end = async (changes) => here.post('/auth/logout-others', { idToken: await sign(claims(changes)) });
  expect([(await end({ sub: 'uid-2' })).status, await isOut(elsewhere)]).toEqual([401, false]);
  await ok(end());
  expect([await isOut(here), await isOut(elsewhere)]).toEqual([false, true]);
  expect((await t.present({ auth_time: seconds(-100) })).status).toBe(401);
});

test('first sign-ins that race make one account, which the verified address ends up with', async () => {
  const t = await firebaseShop();
  const auth_time = seconds();
  const [, ...tabs] = await Promise.all([
    t.present(unverified({ sub: 'squatter' })),
    ...Array.from({ length: 6 }, () => t.enter({ auth_time })),
  ]);
  expect(new Set(tabs.map(({ _id }) => _id)).size).toBe(1);
  for (const tab of tabs) expect(await ok(tab.get('/me'))).toMatchObject({ emailVerified: true });
});
