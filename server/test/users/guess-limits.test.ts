import { expect, test } from 'vitest';
import { makeOwner } from '../../src/people/accounts/owner.ts';
import { hashPassword } from '../../src/people/accounts/passwords.ts';
import { issueToken } from '../../src/people/sessions/tokens.ts';
import { userByEmail } from '../../src/people/users/users.ts';
import { ok, testShop } from '../support/shop.ts';

const RIDER = { name: 'Test Rider', email: 'rider@example.com', password: 'first-secret' };
const NEW = 'second-secret';

async function guardedShop() {
  const t = await testShop({ RATE_LIMIT: 'on' });
  const logIn = async (password, { email = RIDER.email, from = '127.0.0.1' } = {}) =>
    (await t.visitor.post('/auth/login', { email, password }, { remoteAddress: from })).status;
  return {
    ...t,
    logIn,
    signUp: () => ok(t.visitor.post('/auth/signup', RIDER)),
    async guess(times, options) {
      const statuses = [];
      while (statuses.length < times) statuses.push(await logIn('a-wrong-one', options));
      return statuses;
    },
    async reset() {
      const token = await issueToken(t.db, 'reset_password', (await userByEmail(t.db, RIDER.email)).id);
      await ok(t.visitor.post('/auth/reset-password', { token, password: NEW }));
    },
  };
}

test('a password set by mail works at once, however often she tried, and has ten guesses of its own', async () => {
  const t = await guardedShop();
  await t.signUp();
  await t.guess(60);
  await ok(t.visitor.post('/auth/forgot-password', { email: RIDER.email }));
  expect(await t.logIn(RIDER.password)).toBe(429);
  await t.reset();
  expect(await t.logIn(NEW)).toBe(200);
  expect(await t.guess(11)).toEqual([...Array(10).fill(401), 429]);
});

test('a reset also frees an address that many networks have locked', async () => {
  const t = await guardedShop();
  await t.signUp();
  for (let host = 10; host < 20; host++) await t.guess(10, { from: `127.0.0.${host}` });
  expect(await t.logIn(RIDER.password)).toBe(429);
  await t.reset();
  expect([await t.logIn(NEW), await t.logIn(NEW, { from: '127.0.0.10' })]).toEqual([200, 200]);
});

test("a password from sign-up, or from the admin command's reset, starts afresh too", async () => {
  const t = await guardedShop();
  expect((await t.guess(11)).at(-1)).toBe(429);
  await t.signUp();
  expect(await t.logIn(RIDER.password)).toBe(200);

  expect((await t.guess(11)).at(-1)).toBe(429);
  const hash = await hashPassword(NEW);
  await t.db.transaction().execute((trx) => makeOwner(trx, RIDER.name, RIDER.email, hash));
  expect(await t.logIn(NEW)).toBe(200);
});

test("resetting one's own password buys no guesses at other people's", async () => {
  const t = await guardedShop();
  await t.signUp();
  for (let other = 0; other < 5; other++) await t.guess(10, { email: `other${other}@example.com` });
  await t.reset();
  expect(await t.logIn('a-wrong-one', { email: 'another@example.com' })).toBe(429);
});
