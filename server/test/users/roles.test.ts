import { expect, test } from 'vitest';
import { sendMail } from '../../src/people/seller/shop-mail.ts';
import { command } from '../support/command.ts';
import { mailServer } from '../support/mail-server.ts';
import { ok, testShop } from '../support/shop.ts';

const giveRole = (by, user, role) => by.put(`/user/role/${user.email}`, { role });
const emailsWith = async (by, role) =>
  (await ok(by.get('/user', { filter: { role } }))).map(({ email }) => email);

test('a new role holds from the next request of a session that is already open', async () => {
  const t = await testShop();
  const { admin, customer: user } = t;
  const seen = [];
  for (const role of ['staff', 'manager', 'admin', 'manager', 'staff', 'customer']) {
    expect((await ok(giveRole(admin, user, role))).modifiedCount).toBe(1);
    seen.push([
      (await ok(user.get('/me'))).role,
      (await user.get('/order')).status,
      (await user.get('/reports/sales')).status,
      (await ok(user.get(`/admin/${user.email}`))).admin,
    ]);
  }
  expect(seen).toEqual([
    ['staff', 200, 403, false],
    ['manager', 200, 200, false],
    ['admin', 200, 200, true],
    ['manager', 200, 200, false],
    ['staff', 200, 403, false],
    ['customer', 403, 403, false],
  ]);
  expect((await ok(giveRole(admin, user, 'customer'))).modifiedCount).toBe(0);
});

test('an unknown role or user is refused', async () => {
  const t = await testShop();
  for (const role of ['visitor', 'Admin', null, undefined]) {
    expect((await giveRole(t.admin, t.customer, role)).body.message).toBe(
      'role must be one of: customer, staff, manager, admin.',
    );
  }
  expect((await giveRole(t.admin, { email: 'nobody@example.com' }, 'staff')).status).toBe(404);
});

test('the list of users filters by role, and the admin routes work on any role', async () => {
  const t = await testShop();
  const [staff, manager] = [await t.user('staff'), await t.user('manager')];
  expect(await emailsWith(t.admin, 'staff')).toEqual([staff.email]);
  expect(await emailsWith(t.admin, 'manager')).toEqual([manager.email]);

  await ok(t.admin.put(`/user/admin/${staff.email}`));
  await ok(t.admin.delete(`/user/admin/${manager.email}`));
  expect(await emailsWith(t.admin, 'admin')).toEqual([t.admin.email, staff.email]);
  expect(await emailsWith(t.admin, 'customer')).toEqual([t.customer.email, manager.email]);
});

test('the last admin takes no other role, though the shop has a manager', async () => {
  const t = await testShop();
  const manager = await t.user('manager');
  for (const role of ['manager', 'staff', 'customer'])
    expect((await giveRole(t.admin, t.admin, role)).body.code).toBe('last_admin');

  await ok(giveRole(t.admin, manager, 'admin'));
  await ok(giveRole(t.admin, t.admin, 'staff'));
  expect(await emailsWith(manager, 'admin')).toEqual([manager.email]);
});

test('of admins who all step down at once, one stays', async () => {
  const t = await testShop();
  const admins = [t.admin, ...(await Promise.all(Array.from({ length: 5 }, () => t.user('admin'))))];
  const answers = await Promise.all(admins.map((admin) => giveRole(admin, admin, 'manager')));
  expect(answers.map(({ body }) => body.code).filter(Boolean)).toEqual(['last_admin']);
  expect(await emailsWith(t.admin, 'admin')).toHaveLength(1);
});

test('nobody on the team can be blocked, and an earlier block rests while she is on it', async () => {
  const t = await testShop();
  const manager = await t.user('manager');
  const block = (user) => manager.put(`/user/blocked/${user.email}`);
  const refusals = [];
  for (const user of [t.admin, manager, await t.user('manager'), await t.user('staff')])
    refusals.push((await block(user)).body.code);
  expect(refusals).toEqual(['is_admin', 'is_team', 'is_team', 'is_team']);

  const partId = await t.addPart();
  const order = () => t.customer.post('/order', { partId, orderData: 1, phone: '555 0100' });
  await ok(block(t.customer));
  await ok(giveRole(t.admin, t.customer, 'staff'));
  await ok(order());
  await ok(giveRole(t.admin, t.customer, 'customer'));
  expect((await order()).body.code).toBe('blocked');
});

test('a role or address sent with a sign-up or a new name is ignored', async () => {
  const t = await testShop();
  const manager = await t.user('manager');
  const extras = { role: 'admin', email: 'new@example.com' };
  expect(await ok(manager.put('/me', { name: 'New Name', ...extras }))).toMatchObject({
    role: 'manager',
    email: manager.email,
  });
  await ok(manager.post('/auth/signup', { name: 'Test Rider', password: 'first-secret', ...extras }));
  expect(await emailsWith(t.admin, 'admin')).toEqual([t.admin.email]);
});

test("a manager can neither read an admin's reset link nor have it sent elsewhere", async () => {
  const smtp = await mailServer();
  const t = await testShop(smtp.env);
  const manager = await t.user('manager');
  await ok(manager.post('/auth/forgot-password', { email: t.admin.email }));
  const { content } = await t.db.selectFrom('mails').select('content').executeTakeFirstOrThrow();
  const { path } = JSON.parse(content).action;
  const secret = path.split('#')[1];

  smtp.answers.data = `550 5.7.1 The link https://shop.example${path} looks like spam`;
  await sendMail(t.shop);
  const [failed] = await ok(manager.get('/mail'));
  expect(failed.error).toContain('looks like spam');
  expect(JSON.stringify(failed)).not.toContain(secret);

  smtp.answers = {};
  await ok(manager.post(`/mail/${failed._id}/retry`, { to: manager.email }));
  await sendMail(t.shop);
  expect(smtp.sent()).toEqual([`${t.admin.email}: Reset your password`]);
  expect(smtp.inbox[0].text).toContain(secret);
});

test('the admin command makes an admin of a manager, and signs her out', async () => {
  const t = await testShop();
  const manager = await t.user('manager');
  expect((await command(['admin', manager.email], t.settings)).code).toBe(0);
  expect(await emailsWith(t.admin, 'admin')).toEqual([t.admin.email, manager.email]);
  expect((await manager.get('/me')).status).toBe(401);
});

test('staff see what needs doing, but not where the server keeps its mail', async () => {
  const t = await testShop();
  const folderAs = async (role) => {
    await ok(giveRole(t.admin, t.customer, role));
    return (await ok(t.customer.get('/reports/overview'))).mailFolder;
  };
  expect(await folderAs('staff')).toBeNull();
  expect(await folderAs('manager')).toContain(t.shop.config.dataDir);
});
