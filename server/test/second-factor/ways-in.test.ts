import { expect, test } from 'vitest';
import { createOwnerIfNone, ownerSetupToken } from '../../src/people/accounts/owner.ts';
import { issueToken } from '../../src/people/sessions/tokens.ts';
import { userById } from '../../src/people/users/users.ts';
import { command } from '../support/command.ts';
import { switchToFirebase } from '../support/firebase.ts';
import {
  giveFactor,
  loggedFor,
  logInWithCode,
  outcome,
  PASSWORD,
  proofOf,
  tradeProof,
} from '../support/second-factor.ts';
import { fileShop, ok, testShop } from '../support/shop.ts';

const t = await fileShop();

const password = 'second-secret';

async function expectToNeedCode(person, idToken) {
  expect(await outcome(t.as(idToken).get('/me'))).toBe('401 sign_in_required');
  expect(await tradeProof(t, person, idToken)).toBe('401 code_required');
  await ok(t.visitor.post('/auth/code', { idToken, code: person.recoveryCodes.pop() }));
}

const demoteAdmins = (shop) => shop.db.updateTable('users').set({ role: 'customer' }).execute();

async function setUpOwner(shop, { email }) {
  await demoteAdmins(shop);
  const token = await ownerSetupToken(shop.db);
  return (await ok(shop.visitor.post('/auth/setup', { token, name: 'Owner', email, password }))).idToken;
}

test('mailed links, a new password and a second sign-up all leave the code to be given', async () => {
  const rider = await giveFactor(t, await t.user());
  const confirmation = await issueToken(t.db, 'verify_email', rider.id);
  const token = await issueToken(t.db, 'reset_password', rider.id);
  for (const idToken of [confirmation, token]) {
    expect(await tradeProof(t, rider, idToken)).toBe('401 proof_required');
    const code = rider.recoveryCodes[0];
    expect(await outcome(t.visitor.post('/auth/code', { idToken, code }))).toBe('401 proof_required');
  }
  expect(await ok(t.visitor.post('/auth/verify-email', { token: confirmation }))).toEqual({
    acknowledged: true,
  });
  await expectToNeedCode(
    rider,
    (await ok(t.visitor.post('/auth/reset-password', { token, password }))).idToken,
  );

  const session = t.as((await ok(logInWithCode(t, rider, rider.recoveryCodes.pop(), password))).token);
  const earlier = await proofOf(t, rider, password);
  await ok(session.post('/auth/password', { currentPassword: password, newPassword: PASSWORD }));
  const late = t.visitor.post('/auth/code', { idToken: earlier, code: rider.recoveryCodes[0] });
  expect(await outcome(late)).toBe('401 proof_required');
  await expectToNeedCode(rider, await proofOf(t, rider));

  await t.db.updateTable('users').set({ imported: 1 }).where('id', '=', rider.id).execute();
  const again = t.visitor.post('/auth/signup', { name: 'Someone', email: rider.email, password });
  expect(await outcome(again)).toBe('409 email_taken');
});

test("the owner's link and ADMIN_EMAIL make an admin of an account, and keep its factor", async () => {
  const rider = await giveFactor(t, await t.user());
  await expectToNeedCode(rider, await setUpOwner(t, rider));

  await demoteAdmins(t);
  await createOwnerIfNone(t.db, { email: rider.email, password: PASSWORD });
  expect((await userById(t.db, rider.id)).role).toBe('admin');
  await expectToNeedCode(rider, await proofOf(t, rider));
});

test('the admin command keeps a factor, and remove-second-factor lets its owner back in', async () => {
  const owner = await giveFactor(t, await t.user('admin'));
  await ok(owner.put('/settings', { requireSecondFactor: true }));
  const [reset, unknown] = await Promise.all([
    command(['admin', owner.email, '--password', password], t.settings),
    command(['remove-second-factor', 'nobody@example.com', '--lift-requirement'], t.settings),
  ]);
  expect(reset.stdout).toContain(`remove-second-factor ${owner.email}`);
  expect(unknown).toMatchObject({ code: 1, stderr: expect.stringContaining('No account has the address') });
  const lostPhone = t.as((await ok(logInWithCode(t, owner, owner.recoveryCodes[0], password))).token);

  const removed = await command(['remove-second-factor', owner.email.toUpperCase()], t.settings);
  expect(removed.stdout).toContain('the next login leads to its setup');
  expect(await outcome(lostPhone.get('/me'))).toBe('401 sign_in_required');
  expect((await loggedFor(t, owner)).at(-1)).toEqual(['Second factor removed', null]);
  const back = t.as((await ok(t.as(await proofOf(t, owner, password)).put(`/user/${owner.email}`))).token);
  expect(await outcome(back.get('/user'))).toBe('403 second_factor_required');

  await command(['remove-second-factor', owner.email, '--lift-requirement'], t.settings);
  const [lifted] = await ok(back.get('/changes', { filter: { kind: 'settings' } }));
  expect(lifted).toMatchObject({ by: null, summary: expect.stringMatching(/second factor/i) });
});

test('with Firebase nobody is asked for a code or held back, and an account that moves loses its factor', async () => {
  const before = await testShop();
  const [owner, rider, earlier] = await Promise.all(
    [before.admin, before.customer, await before.user()].map((person) => giveFactor(before, person)),
  );
  const staff = await before.user('staff');
  const idToken = await proofOf(before, rider);
  await ok(owner.put('/settings', { requireSecondFactor: true }));
  const shop = await switchToFirebase(before);

  await ok(staff.get('/user'));
  expect(await outcome(staff.post('/me/second-factor/secret'))).toBe('409 firebase_only');
  const withCode = shop.visitor.post('/auth/code', { idToken, code: rider.recoveryCodes[0] });
  expect(await outcome(withCode)).toBe('409 firebase_only');
  await ok(owner.put('/settings', { requireSecondFactor: false }));
  expect(await outcome(owner.put('/settings', { requireSecondFactor: true }))).toBe('409 firebase_only');

  expect(await shop.enter({ sub: 'owner', email: owner.email })).toMatchObject({ role: 'admin' });
  await shop.enter({ sub: 'merging', email: 'other@example.com' });
  expect(await shop.enter({ sub: 'merging', email: earlier.email })).not.toHaveProperty('secondFactor');
  for (const { id } of [owner, earlier])
    expect(await userById(shop.db, id)).toMatchObject({ totp_secret: null, recovery_hashes: '[]' });
  expect(await tradeProof(shop, rider, await setUpOwner(shop, rider))).toBe('200');
});
