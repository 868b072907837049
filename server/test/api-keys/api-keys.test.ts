import { expect, test } from 'vitest';
import { contentsReader } from '../access/contents.ts';
import { advanceClock, fileShop, ok } from '../support/shop.ts';

const t = await fileShop();

async function keyFor(name, role) {
  const { insertedId, key } = await ok(t.admin.post('/api-keys', { name, role }));
  return { id: insertedId, ...t.as(key) };
}

const listed = async ({ id }) => (await ok(t.admin.get('/api-keys'))).find(({ _id }) => _id === id);

test('a key is shown once, and stored as a hash', async () => {
  const key = await keyFor('Books', 'manager');
  expect(key.token).toMatch(/^mpk_[\w-]{43}$/);
  await ok(key.get('/order'));
  expect(await listed(key)).toMatchObject({
    name: 'Books',
    role: 'manager',
    ending: key.token.slice(-4),
    madeBy: t.admin.name,
  });
  const kept = JSON.stringify([
    await ok(t.admin.get('/api-keys')),
    await t.db.selectFrom('api_keys').selectAll().execute(),
    await (await contentsReader(t.db))(),
    t.logs,
  ]);
  expect(kept).not.toContain(key.token.slice(4, -4));
});

test('its last use is noted to the minute', async () => {
  const key = await keyFor('Stock feed', 'staff');
  expect((await listed(key)).lastUsedAt).toBeNull();
  await ok(key.get('/parts'));
  const first = (await listed(key)).lastUsedAt;
  await ok(key.get('/parts'));
  expect((await listed(key)).lastUsedAt).toBe(first);
  advanceClock(61_000);
  await ok(key.get('/parts'));
  expect(Date.parse((await listed(key)).lastUsedAt) - Date.parse(first)).toBeGreaterThan(60_000);
});

test('it may do what its role may', async () => {
  const statuses = {};
  for (const role of ['staff', 'manager', 'admin']) {
    const key = await keyFor(`As ${role}`, role);
    expect(await ok(key.get('/me'))).toMatchObject({ name: `As ${role} (API key)`, role });
    const answers = await Promise.all(['/order', '/coupons', '/api-keys'].map((path) => key.get(path)));
    statuses[role] = answers.map(({ status }) => status);
  }
  expect(statuses).toEqual({ staff: [200, 403, 403], manager: [200, 200, 403], admin: [200, 200, 200] });
});

test('history names it, also once it is revoked, which holds from the next request', async () => {
  const key = await keyFor('Labels', 'staff');
  const partId = await t.addPart();
  const order = await t.placeOrder(partId);
  await ok(key.post(`/order/${order}/payments`, { method: 'offline' }));
  await ok(key.post(`/parts/${partId}/stock`, { change: 2, reason: 'Found' }));

  await ok(t.admin.delete(`/api-keys/${key.id}`));
  for (const path of ['/order', '/parts'])
    expect(await key.get(path)).toMatchObject({ status: 401, body: { code: 'invalid_key' } });
  expect(await listed(key)).toBeUndefined();
  expect((await t.admin.delete(`/api-keys/${key.id}`)).status).toBe(404);
  expect((await t.order(order)).events.at(-1)).toMatchObject({ type: 'paid', by: 'Labels (API key)' });
  expect((await ok(t.admin.get(`/parts/${partId}/stock`)))[0].by).toBe('Labels (API key)');
  await keyFor('Labels', 'staff');
});

test('it has no account: it cannot shop, and is neither a customer nor the last admin', async () => {
  const key = await keyFor('Everything', 'admin');
  const partId = await t.addPart();
  const lines = [{ partId, quantity: 1 }];
  for (const [method, path] of [
    ['POST', '/order'],
    ['POST', '/checkout'],
    ['POST', '/review'],
    ['POST', '/auth/password'],
    ['POST', '/mail/test'],
    ['PUT', '/me'],
  ]) {
    const { status, body } = await key.call(method, path, {});
    expect([path, status, body.message]).toEqual([path, 403, 'An API key has no account of its own.']);
  }

  const { _id, email } = await ok(key.get('/me'));
  expect((await ok(t.admin.get('/user'))).map(({ email }) => email)).toEqual([
    t.admin.email,
    t.customer.email,
  ]);
  expect((await t.admin.get('/user', { range: [0, 9] })).headers['content-range']).toBe('users 0-1/2');
  expect((await t.admin.get(`/customers/${_id}`)).status).toBe(404);
  expect((await t.admin.post('/basket/quote', { lines, userId: _id })).status).toBe(404);
  expect((await t.admin.put(`/user/admin/${email}`)).status).toBe(400);
  expect(
    (await t.visitor.put(`/user/${email}`, {}, { headers: { authorization: `Bearer ${key.token}` } })).status,
  ).toBe(400);
  expect((await key.put(`/user/${t.admin.email}`)).status).toBe(401);
  expect((await key.delete(`/user/admin/${t.admin.email}`)).body.code).toBe('last_admin');
});

test.each([
  [{ name: ' ', role: 'staff' }, 'name'],
  [{ name: 'x'.repeat(101), role: 'staff' }, 'name'],
  [{ name: 'Rider', role: 'customer' }, 'role must be one of staff, manager, admin'],
])('%j is refused', async (body, cause) => {
  const { status, body: refusal } = await t.admin.post('/api-keys', body);
  expect([status, refusal.message]).toEqual([400, expect.stringContaining(cause)]);
});

test('no two keys have one name, and a shop has at most 50', async () => {
  const make = (name) => t.admin.post('/api-keys', { name, role: 'staff' });
  const twins = await Promise.all(['Twin', 'TWIN'].map(make));
  expect(twins.map(({ status }) => status).sort()).toEqual([200, 409]);
  for (let count = (await ok(t.admin.get('/api-keys'))).length; count < 50; count++)
    await ok(make(`Key ${count}`));
  expect((await make('One more')).body.code).toBe('too_many_keys');
});
