import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { userByEmail } from '../../src/people/users/users.ts';
import { command } from '../support/command.ts';
import { emptyPlace, runningShop } from '../support/places.ts';
import { ok, testShop } from '../support/shop.ts';

test('SIGTERM finishes a request in flight, then ends the process', async () => {
  const shop = await runningShop(await emptyPlace());
  // As a browser opens one in advance. It must not hold up the stop.
  const unused = connect(new URL(shop.url).port, '127.0.0.1');
  await once(unused, 'connect');
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const slow = request(`${shop.url}/api/auth/signup`, {
    method: 'POST',
    headers,
    agent: new Agent({ keepAlive: true }),
  });
  await once(slow, 'continue');

  const stopped = shop.stop();
  await expect
    .poll(() =>
      fetch(`${shop.url}/api/health`).then(
        () => 'open',
        () => 'closed',
      ),
    )
    .toBe('closed');
  slow.end(JSON.stringify({ name: 'Test Rider', email: 'rider@example.com', password: 'secret-1' }));
  const [response] = await once(slow, 'response');
  expect([response.statusCode, await json(response)]).toEqual([200, { idToken: expect.any(String) }]);
  expect(await stopped).toBe(0);
});

test('a taken port, an unwritable folder and an unreachable database each get one clear line', async () => {
  const place = await emptyPlace();
  const holder = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address();
  writeFileSync(join(place.DATA_DIR, 'file'), '');
  const cases = [
    [{ PORT: String(port) }, /^Port \d+ is taken\..*\n$/],
    [{ DATA_DIR: join(place.DATA_DIR, 'file', 'data') }, /^Cannot write to the data folder .*DATA_DIR.*\n$/],
    [
      { DATABASE_URL: `postgres://shop:secret@127.0.0.1:${port}/shop` },
      /^Cannot open the database in DATABASE_URL: (?!.*secret).*\n$/,
    ],
  ];
  for (const [wrong, line] of cases) {
    expect(await command(['start'], { ...place, ...wrong })).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(line),
    });
  }
  holder.close();
});

test('the admin command makes an admin, or resets a password and ends its sessions', async () => {
  const t = await testShop();
  const made = await command(['admin', 'New@Example.com'], t.settings);
  await ok(
    t.visitor.post('/auth/login', {
      email: 'new@example.com',
      password: /Password: (\S+)/.exec(made.stdout)[1],
    }),
  );
  expect(await ok(t.admin.get('/admin/new@example.com'))).toEqual({ admin: true });
  expect((await userByEmail(t.db, 'new@example.com')).password_hash).toMatch(/^scrypt\$32768\$8\$3\$/);

  expect((await command(['admin', t.admin.email, '--password', 'abc'], t.settings)).stderr).toBe(
    'The password must be 6 characters or longer.\n',
  );
  await command(['admin', t.admin.email, '--password', 'new-secret'], t.settings);
  expect((await t.admin.get('/me')).status).toBe(401);
  await ok(t.visitor.post('/auth/login', { email: t.admin.email, password: 'new-secret' }));
});
