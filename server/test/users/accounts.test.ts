import { expect, test } from 'vitest';
import { createOwnerIfNone, ownerSetupToken } from '../../src/people/accounts/owner.ts';
import { DAY, MINUTE } from '../../src/platform/database/values.ts';
import { everyRow } from '../support/books.ts';
import { advanceClock, ok, testShop } from '../support/shop.ts';

const RIDER = { name: 'Test Rider', email: 'rider@moto-shop.info', password: 'first-secret' };

async function enter(t, route, details) {
  const { idToken } = await ok(t.visitor.post(route, details));
  const email = details.email.trim();
  return { idToken, ...t.as((await ok(t.as(idToken).put(`/user/${email}`, { email }))).token) };
}

async function shopWithoutAdmin() {
  const t = await testShop();
  await t.db.updateTable('users').set({ role: 'customer' }).execute();
  return t;
}

test('an address is one account in any letter case, and logout ends its token', async () => {
  const t = await testShop();
  await enter(t, '/auth/signup', { ...RIDER, email: ' Rider@Moto-Shop.info ' });
  expect((await t.visitor.post('/auth/signup', RIDER)).status).toBe(409);
  const rider = await enter(t, '/auth/login', { ...RIDER, email: 'RIDER@moto-shop.INFO' });
  expect(await ok(rider.get('/me'))).toMatchObject({
    name: RIDER.name,
    email: RIDER.email,
    role: 'customer',
  });
  expect((await t.as(rider.idToken).get('/me')).status).toBe(401);
  await ok(rider.post('/auth/logout'));
  expect((await rider.get('/me')).status).toBe(401);
});

test('proofs and tokens expire', async () => {
  const t = await testShop();
  const rider = await enter(t, '/auth/signup', RIDER);
  advanceClock(6 * MINUTE);
  expect((await t.as(rider.idToken).put(`/user/${RIDER.email}`)).status).toBe(401);
  await ok(rider.get('/me'));
  advanceClock(30 * DAY);
  expect((await rider.get('/me')).status).toBe(401);
});

test('login answers an unknown address as it does a wrong password', async () => {
  const t = await testShop();
  await enter(t, '/auth/signup', RIDER);
  const wrong = await t.visitor.post('/auth/login', { ...RIDER, password: 'guess-1' });
  const unknown = await t.visitor.post('/auth/login', { ...RIDER, email: 'nobody@example.com' });
  expect(wrong.status).toBe(401);
  expect([unknown.status, unknown.body]).toEqual([wrong.status, wrong.body]);
});

test('a new password needs the old one, and ends the other sessions', async () => {
  const t = await testShop();
  const here = await enter(t, '/auth/signup', RIDER);
  const elsewhere = await enter(t, '/auth/login', RIDER);
  const change = (currentPassword) =>
    here.post('/auth/password', { currentPassword, newPassword: 'second-secret' });
  expect((await change('guess-1')).body.code).toBe('wrong_password');
  await ok(change(RIDER.password));
  expect([(await here.get('/me')).status, (await elsewhere.get('/me')).status]).toEqual([200, 401]);
  expect((await t.as(elsewhere.idToken).put(`/user/${RIDER.email}`)).status).toBe(401);
  expect((await t.visitor.post('/auth/login', RIDER)).status).toBe(401);
  await enter(t, '/auth/login', { ...RIDER, password: 'second-secret' });
});

test('guessing is stopped after ten tries, from that network alone, for a while', async () => {
  const t = await testShop({ RATE_LIMIT: 'on' });
  await enter(t, '/auth/signup', RIDER);
  const guess = (index) =>
    t.visitor.post(
      '/auth/login',
      { ...RIDER, password: 'guess-1' },
      { headers: { 'x-forwarded-for': `127.0.1.${index}` } },
    );
  const answers = await Promise.all(Array.from({ length: 12 }, (_, index) => guess(index)));
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
  expect(Number((await t.visitor.post('/auth/login', RIDER)).headers['retry-after'])).toBeGreaterThan(0);
  await ok(t.visitor.post('/auth/login', RIDER, { remoteAddress: '127.0.0.2' }));
  advanceClock(16 * MINUTE);
  await ok(t.visitor.post('/auth/login', RIDER));
});

test('one network may sign up twenty times an hour', async () => {
  const t = await testShop({ RATE_LIMIT: 'on' });
  const answers = await Promise.all(
    Array.from({ length: 21 }, (_, index) =>
      t.visitor.post('/auth/signup', { ...RIDER, email: `r${index}@example.com` }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(20).fill(200), 429]);
});

test('neither logs nor the database hold a password or token', async () => {
  const t = await testShop({ LOG_LEVEL: 'info' });
  const rider = await enter(t, '/auth/signup', RIDER);
  await rider.get(`/me?token=${rider.token}`);
  await rider.get(`/nothing/${rider.token}`);
  await t.app.inject(`/nothing?token=${rider.token}`);
  expect(t.logs.join()).toContain('/api/auth/signup');
  const kept = t.logs.join() + JSON.stringify(await everyRow(t.db));
  for (const secret of [RIDER.password, rider.token, rider.idToken]) expect(kept).not.toContain(secret);
});

test('a role counts from the next request, and the last admin stays', async () => {
  const t = await testShop();
  const { customer, admin } = t;
  expect((await admin.delete(`/user/admin/${admin.email}`)).body.code).toBe('last_admin');
  const promote = () =>
    ok(admin.put(`/user/admin/${customer.email}`, '', { headers: { 'content-type': 'application/json' } }));
  expect([(await promote()).modifiedCount, (await promote()).modifiedCount]).toEqual([1, 0]);
  expect(await ok(customer.get(`/admin/${customer.email}`))).toEqual({ admin: true });
  await ok(customer.delete(`/user/admin/${admin.email}`));
  expect((await admin.get('/user')).status).toBe(403);
});

test('the one-time link makes one owner, and shuts out whoever had taken her address', async () => {
  const t = await shopWithoutAdmin();
  const squatter = await enter(t, '/auth/signup', RIDER);
  const [token, spare] = [await ownerSetupToken(t.db), await ownerSetupToken(t.db)];
  const owner = await enter(t, '/auth/setup', { ...RIDER, password: 'owner-secret', token });
  expect((await ok(owner.get('/me'))).role).toBe('admin');
  expect((await squatter.get('/me')).status).toBe(401);
  for (const used of [token, spare]) {
    expect(
      (await t.visitor.post('/auth/setup', { ...RIDER, email: 'b@example.com', token: used })).status,
    ).toBe(403);
  }
  expect(await ownerSetupToken(t.db)).toBeUndefined();
});

test('ADMIN_EMAIL and ADMIN_PASSWORD make only the first admin', async () => {
  const t = await shopWithoutAdmin();
  await createOwnerIfNone(t.db, RIDER);
  await createOwnerIfNone(t.db, { ...RIDER, email: 'second@example.com' });
  const owner = await enter(t, '/auth/login', RIDER);
  expect(await ok(owner.get('/user', { filter: { role: 'admin' } }))).toMatchObject([{ email: RIDER.email }]);
});
