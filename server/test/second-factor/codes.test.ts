import { beforeEach, expect, test, vi } from 'vitest';
import { stepOfCode } from '../../src/people/second-factor/app-codes.ts';
import { issueToken } from '../../src/people/sessions/tokens.ts';
import { DAY, MINUTE } from '../../src/platform/database/values.ts';
import { everyRow } from '../support/books.ts';
import { lettersTo } from '../support/letters.ts';
import {
  giveFactor,
  givePassword,
  loggedFor,
  logInWithCode,
  outcome,
  PASSWORD,
  proofOf,
  tradeProof,
} from '../support/second-factor.ts';
import { fileShop, ok } from '../support/shop.ts';
import { appCode } from '../support/totp.ts';

const t = await fileShop({ RATE_LIMIT: 'on', LOG_LEVEL: 'info' });

// The clock stands still, so that no step ends between making a code and sending it.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  return () => vi.useRealTimers();
});

const wait = (milliseconds) => vi.setSystemTime(Date.now() + milliseconds);
const riderWithFactor = async () => giveFactor(t, await t.user());
const subjectsTo = async ({ email }) => (await lettersTo(t.db, email)).map(({ subject }) => subject);
const password = PASSWORD;

function wrongCodeFor(secret) {
  const right = [-1, 0, 1].map((steps) => appCode(secret, steps));
  return ['000000', '000001', '000002', '000003'].find((code) => !right.includes(code));
}

// These are the last six digits of the SHA-1 rows in RFC 6238, appendix B.
test.each([
  [59, '287082'],
  [1111111109, '081804'],
  [1111111111, '050471'],
  [1234567890, '005924'],
  [2000000000, '279037'],
  [20000000000, '353130'],
])("at %i s, the shop and the tests' app agree with the standard's %s", (seconds, code) => {
  const secret = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
  vi.setSystemTime(seconds * 1000);
  expect(appCode(secret)).toBe(code);
  expect(stepOfCode(secret, code)).toBe(Math.floor(seconds / 30));
});

test('it is on only after the password and a right code, which ends other sessions and proofs', async () => {
  const rider = await givePassword(t, await t.user());
  const elsewhere = t.as(await issueToken(t.db, 'session', rider.id));
  const confirm = (body) => rider.put('/me/second-factor', body);
  expect(await outcome(confirm({ password, code: '123456' }))).toBe('409 setup_ended');

  const { secret, url } = await ok(rider.post('/me/second-factor/secret'));
  expect(secret).toMatch(/^[A-Z2-7]{32}$/);
  expect(decodeURIComponent(url)).toBe(
    `otpauth://totp/Motorcycle Parts:${rider.email}?issuer=Motorcycle Parts&secret=${secret}&algorithm=SHA1&digits=6&period=30`,
  );
  expect(await outcome(confirm({ password, code: wrongCodeFor(secret) }))).toBe('400 wrong_code');
  expect(await outcome(confirm({ password: 'not-hers', code: appCode(secret) }))).toBe('400 wrong_password');
  const login = await ok(t.visitor.post('/auth/login', { email: rider.email, password }));
  expect(login).toEqual({ idToken: expect.any(String) });
  expect(await tradeProof(t, rider, login.idToken)).toBe('200');
  expect(await ok(elsewhere.get('/me'))).not.toHaveProperty('secondFactor');

  const { recoveryCodes } = await ok(confirm({ password, code: appCode(secret) }));
  expect(new Set(recoveryCodes).size).toBe(10);
  expect(await ok(rider.get('/me/second-factor'))).toEqual({
    on: true,
    required: false,
    recoveryCodesLeft: 10,
  });
  expect(await outcome(elsewhere.get('/me'))).toBe('401 sign_in_required');
  expect(await tradeProof(t, rider, login.idToken)).toBe('401 proof_required');
  expect(await tradeProof(t, rider, await proofOf(t, rider))).toBe('401 code_required');
  expect(await subjectsTo(rider)).toEqual(['Your second factor is on']);

  const kept = t.logs.join() + JSON.stringify(await everyRow(t.db));
  for (const code of recoveryCodes) expect(kept.replaceAll('-', '')).not.toContain(code.replaceAll('-', ''));
  expect(t.logs.join() + JSON.stringify(await ok(t.admin.get('/user')))).not.toContain(secret);
});

test('a code works once, within one step either way, and however it is spaced', async () => {
  const rider = await riderWithFactor();
  const tryCode = (code) => outcome(logInWithCode(t, rider, code));
  const tryStep = (steps) => tryCode(appCode(rider.secret, steps));
  expect(await tryStep(0), "the setup's code").toBe('401 wrong_code');

  wait(5 * MINUTE);
  expect([await tryStep(-2), await tryStep(2)]).toEqual(['401 wrong_code', '401 wrong_code']);
  expect(await tryCode(appCode(rider.secret, -1).replace(/(...)/, ' $1 '))).toBe('200');
  expect(await tryCode(appCode(rider.secret, 1).replace(/(...)/, '\u200b$1\u00a0'))).toBe('200');
  expect([await tryStep(1), await tryStep(0)]).toEqual(['401 wrong_code', '401 wrong_code']);
  expect(await tryCode('١٢٣٤٥٦')).toBe('401 wrong_code');
  for (const code of [' ', null, '1'.repeat(61)]) expect(await tryCode(code)).toBe('400 invalid_input');
});

test('a proof outlasts a wrong code, but not a right one or five minutes', async () => {
  const rider = await riderWithFactor();
  const send = (idToken, code) => t.visitor.post('/auth/code', { idToken, code });
  const [first, second] = rider.recoveryCodes;
  const proofs = [await proofOf(t, rider), await proofOf(t, rider)];
  const othersCode = (await riderWithFactor()).recoveryCodes[0];
  expect(await outcome(send(proofs[0], othersCode))).toBe('401 wrong_code');
  const { token } = await ok(send(proofs[0], first));
  expect(await ok(t.as(token).get('/me'))).toMatchObject({ email: rider.email, secondFactor: true });

  for (const bearer of [proofs[0], token])
    expect(await outcome(send(bearer, second))).toBe('401 proof_required');
  wait(5 * MINUTE + 1);
  expect(await outcome(send(proofs[1], second))).toBe('401 proof_required');
  expect(
    await outcome(logInWithCode(t, rider, second.toUpperCase().replaceAll('-', ' ').replaceAll('0', 'O'))),
  ).toBe('200');
  expect((await lettersTo(t.db, rider.email)).at(-1).text).toContain('You have 8 left');
});

test('of logins that race with one code, one gets in, and racing recovery codes are all spent', async () => {
  const rider = await riderWithFactor();
  async function race(codes) {
    const proofs = await Promise.all(codes.map(() => proofOf(t, rider)));
    const sent = codes.map((code, at) => t.visitor.post('/auth/code', { idToken: proofs[at], code }));
    return (await Promise.all(sent)).map(({ status }) => status).sort();
  }
  const [first, ...others] = rider.recoveryCodes;
  for (const code of [first, appCode(rider.secret, 1)])
    expect(await race(Array(4).fill(code))).toEqual([200, 401, 401, 401]);
  expect(await race(others.slice(0, 4))).toEqual([200, 200, 200, 200]);
  expect((await ok(rider.get('/me/second-factor'))).recoveryCodesLeft).toBe(5);
});

test('wrong codes are limited for the account, whatever the network or the password', async () => {
  const rider = await riderWithFactor();
  async function guess(code, times, current) {
    const idToken = await proofOf(t, rider, current);
    const tries = Array.from({ length: times }, (_, at) =>
      t.visitor.post('/auth/code', { idToken, code }, { remoteAddress: `192.0.2.${at}` }),
    );
    return (await Promise.all(tries)).filter(({ status }) => status === 401).length;
  }
  const tryRightCode = () => outcome(logInWithCode(t, rider, appCode(rider.secret, 1), 'second-secret'));

  expect(await guess(wrongCodeFor(rider.secret), 12)).toBe(10);
  await ok(rider.post('/auth/password', { currentPassword: password, newPassword: 'second-secret' }));
  expect(await tryRightCode()).toBe('429 too_many_attempts');
  for (const allowed of [10, 10, 0]) {
    wait(16 * MINUTE);
    expect(await guess(wrongCodeFor(rider.secret), 10, 'second-secret')).toBe(allowed);
  }
  await ok(logInWithCode(t, rider, rider.recoveryCodes[0], 'second-secret'));
  expect(await guess('not-a-recovery-code', 12, 'second-secret')).toBe(10);
  wait(DAY);
  expect(await tryRightCode()).toBe('200');
});

test('new codes, a new phone and switching off each need the password, and are mailed and logged', async () => {
  const rider = await riderWithFactor();
  for (const path of ['recovery-codes', 'off'])
    expect(await outcome(rider.post(`/me/second-factor/${path}`, { password: 'not-hers' }))).toBe(
      '400 wrong_password',
    );

  const renewed = await ok(rider.post('/me/second-factor/recovery-codes', { password }));
  expect(await outcome(logInWithCode(t, rider, rider.recoveryCodes[0]))).toBe('401 wrong_code');

  const { secret } = await ok(rider.post('/me/second-factor/secret'));
  expect(await outcome(logInWithCode(t, rider, appCode(secret, 1))), 'unconfirmed').toBe('401 wrong_code');
  await ok(logInWithCode(t, rider, appCode(rider.secret, 1)));
  await ok(rider.put('/me/second-factor', { password, code: appCode(secret) }));
  wait(MINUTE);
  for (const old of [appCode(rider.secret), renewed.recoveryCodes[0]])
    expect(await outcome(logInWithCode(t, rider, old))).toBe('401 wrong_code');
  await ok(logInWithCode(t, rider, appCode(secret)));

  const waiting = await proofOf(t, rider);
  await ok(rider.post('/me/second-factor/off', { password }));
  expect(await tradeProof(t, rider, waiting)).toBe('401 proof_required');
  expect(await tradeProof(t, rider, await proofOf(t, rider))).toBe('200');
  expect(await outcome(rider.post('/me/second-factor/recovery-codes', { password }))).toBe(
    '409 no_second_factor',
  );
  expect(await subjectsTo(rider)).toEqual([
    'Your second factor is on',
    'You have new recovery codes',
    'Your second factor has moved to another app',
    'Your second factor is off',
  ]);
  expect((await loggedFor(t, rider)).map(([, actor]) => actor)).toEqual(Array(4).fill(rider.id));
});

test('a session cannot be used to guess the password', async () => {
  const rider = await riderWithFactor();
  const switchOff = (tried) => outcome(rider.post('/me/second-factor/off', { password: tried }));
  await Promise.all(Array.from({ length: 10 }, () => switchOff('not-hers')));
  expect(await switchOff(password)).toBe('429 too_many_attempts');
});
