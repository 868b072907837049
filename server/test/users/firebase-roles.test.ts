import { describe, expect, test } from 'vitest';
import { firebaseShop, seconds } from '../support/firebase.ts';
import { ok } from '../support/shop.ts';

const UNVERIFIED = { email_verified: false, auth_time: seconds(-100) };

describe.each(['staff', 'manager', 'admin'])('the role %s', (role) => {
  test('is not given to an address that Firebase has not verified', async () => {
    const t = await firebaseShop();
    const { email } = await t.enter(UNVERIFIED);
    expect((await t.admin.put(`/user/role/${email}`, { role })).body.code).toBe('unverified');
    await t.enter();
    await ok(t.admin.put(`/user/role/${email}`, { role }));
  });

  test('passes to Firebase only with a verified address', async () => {
    const t = await firebaseShop();
    const { email } = await t.user(role);
    expect((await t.present({ email, ...UNVERIFIED })).body.code).toBe('verify_email');
    expect((await t.enter({ email })).role).toBe(role);
  });

  test('stays with an account that loses its address, which returns only with a verified one', async () => {
    const t = await firebaseShop();
    const { email } = await t.user(role);
    await t.enter({ email, auth_time: seconds(-100) });
    expect((await t.enter({ sub: 'uid-2', email })).role).toBe('customer');

    const another = { email: 'another@example.com' };
    expect((await t.present({ ...another, email_verified: false })).body.code).toBe('verify_email');
    expect((await t.enter(another)).role).toBe(role);
  });
});

test.each([
  ['customer', 'staff', 'staff'],
  ['staff', 'manager', 'manager'],
  ['manager', 'staff', 'manager'],
  ['admin', 'manager', 'admin'],
])('a Firebase %s who proves the address of an earlier %s is then %s', async (own, earlier, joined) => {
  const t = await firebaseShop();
  const { email } = await t.enter();
  await ok(t.admin.put(`/user/role/${email}`, { role: own }));
  expect((await t.enter({ email: (await t.user(earlier)).email })).role).toBe(joined);
});

test('an admin who has lost her address is not counted as the last one, and can be demoted', async () => {
  const t = await firebaseShop();
  const { email } = await t.user('admin');
  const { _id } = await t.enter({ email });
  await t.enter({ sub: 'uid-2', email });
  const [released] = await ok(t.admin.get('/user', { filter: { _id: [_id] } }));

  expect((await t.admin.put(`/user/role/${t.admin.email}`, { role: 'staff' })).body.code).toBe('last_admin');
  await ok(t.admin.put(`/user/role/${released.email}`, { role: 'staff' }));
});
