import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { sendMail } from '../../src/people/seller/shop-mail.ts';
import { DAY, HOUR, MINUTE } from '../../src/platform/database/values.ts';
import { everyRow } from '../support/books.ts';
import { advanceClock, ok, testShop } from '../support/shop.ts';

const RIDER = { name: 'Test Rider', email: 'rider@example.com', password: 'first-secret' };

async function enter(t, route, details) {
  const { idToken } = await ok(t.visitor.post(route, details));
  return t.as((await ok(t.as(idToken).put(`/user/${RIDER.email}`))).token);
}

async function shopWithRider(env) {
  const t = await testShop({ PUBLIC_URL: 'https://shop.example.com', ...env });
  const folder = join(t.settings.DATA_DIR, 'mail');
  /** The secrets of the links to that page that were mailed, oldest first. */
  async function links(page) {
    await sendMail(t.shop);
    const files = readdirSync(folder).sort();
    const mails = await Promise.all(files.map((file) => simpleParser(readFileSync(join(folder, file)))));
    expect(new Set(mails.map(({ to }) => to.text))).toEqual(new Set([RIDER.email]));
    const link = new RegExp(`^https://shop.example.com/${page}#(\\S+)$`, 'm');
    return mails.flatMap(({ text }) => link.exec(text)?.[1] ?? []);
  }
  return {
    ...t,
    links,
    rider: await enter(t, '/auth/signup', RIDER),
    forgot: (email = RIDER.email, options = {}) =>
      t.visitor.post('/auth/forgot-password', { email }, options),
    reset: (token, password = 'second-secret') => t.visitor.post('/auth/reset-password', { token, password }),
    verify: (token) => t.visitor.post('/auth/verify-email', { token }),
  };
}

test('a reset link sets the password once, and ends every session and other link', async () => {
  const t = await shopWithRider({ LOG_LEVEL: 'info' });
  await ok(t.forgot('Rider@Example.com', { headers: { host: 'other.example.com' } }));
  await ok(t.forgot());
  const [token, spare] = await t.links('reset-password');
  await ok(t.rider.get('/me'));
  expect(t.logs.join() + JSON.stringify(await everyRow(t.db))).not.toContain(token);
  expect((await t.reset(token, 'short')).status).toBe(400);
  expect((await t.as(token).get('/me')).status).toBe(401);

  const answers = await Promise.all([t.reset(token), t.reset(token)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 403]);
  expect((await t.reset(spare)).body.code).toBe('link_expired');
  expect((await t.rider.get('/me')).status).toBe(401);
  expect((await t.visitor.post('/auth/login', RIDER)).status).toBe(401);
  const rider = await enter(t, '/auth/login', { ...RIDER, password: 'second-secret' });
  expect((await ok(rider.get('/me'))).emailVerified).toBe(true);
});

test('a confirmation link works once, and for nothing else', async () => {
  const t = await shopWithRider();
  const [token] = await t.links('verify-email');
  expect((await ok(t.rider.get('/me'))).emailVerified).toBe(false);
  expect((await t.reset(token)).status).toBe(403);
  await ok(t.verify(token));
  expect((await ok(t.rider.get('/me'))).emailVerified).toBe(true);
  expect((await t.verify(token)).status).toBe(403);
  expect((await t.rider.post('/auth/send-verification')).status).toBe(409);
});

test('a reset link lasts an hour and a confirmation link a day', async () => {
  const t = await shopWithRider();
  await ok(t.forgot());
  const [[reset], [verify]] = [await t.links('reset-password'), await t.links('verify-email')];
  advanceClock(HOUR + MINUTE);
  expect((await t.reset(reset)).status).toBe(403);
  advanceClock(DAY - HOUR);
  expect((await t.verify(verify)).status).toBe(403);
  await ok(t.rider.post('/auth/send-verification'));
  await ok(t.verify((await t.links('verify-email'))[1]));
});

test('asking for links is limited, and answers alike for known and unknown addresses', async () => {
  const t = await shopWithRider({ RATE_LIMIT: 'on' });
  const fourTimes = async (ask) => {
    const answers = [];
    for (let count = 0; count < 4; count++) answers.push(await ask());
    return answers.map(({ status, body }) => [status, body]);
  };
  const known = await fourTimes(() => t.forgot());
  expect(known.map(([status]) => status)).toEqual([200, 200, 200, 429]);
  expect(await fourTimes(() => t.forgot('nobody@example.com'))).toEqual(known);
  expect(await t.links('reset-password')).toHaveLength(3);

  let others = 0;
  const many = await fourTimes(() => t.forgot(`other${++others}@example.com`));
  expect(many.map(([status]) => status)).toEqual([200, 200, 429, 429]);
  const again = await fourTimes(() => t.rider.post('/auth/send-verification'));
  expect(again.map(([status]) => status)).toEqual([200, 200, 200, 429]);
});
