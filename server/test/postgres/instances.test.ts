import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { prepared } from '../../src/platform/database/prepared.ts';
import { everyRow } from '../support/books.ts';
import { command } from '../support/command.ts';
import { emptyPlace, inDatabase, runningShop } from '../support/places.ts';
import { ok, PART, testShop } from '../support/shop.ts';
import { fileForm, photo } from '../support/uploads.ts';

const OWNER = { email: 'owner@example.com', password: 'owner-password' };
const withOwner = () => emptyPlace({ ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: OWNER.password });

test('instances that start together on an empty database are one shop', async () => {
  const place = await withOwner();
  const [one, two] = await Promise.all([runningShop(place), runningShop(place)]);
  expect(await ok(two.call('GET', '/parts'))).toEqual(await ok(one.call('GET', '/parts')));
  expect((await inDatabase(place, everyRow)).reviews).toHaveLength(4);

  const { idToken } = await ok(one.call('POST', '/auth/login', { body: OWNER }));
  const { token } = await ok(two.call('PUT', `/user/${OWNER.email}`, { token: idToken }));
  const found = async () => (await ok(two.call('GET', '/search/suggestions?q=zylophone'))).parts;
  expect(await found()).toEqual([]);
  const upload = await fetch(`${one.url}/api/images`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: fileForm(await photo().png().toBuffer()),
  });
  const img = (await upload.json()).data.url;
  const { insertedId: partId } = await ok(
    one.call('POST', '/addpart', { token, body: { ...PART, name: 'Zylophone', img } }),
  );
  expect(await found()).toMatchObject([{ maxqty: 11, sellable: { max: 10 } }]);
  expect((await fetch(two.url + img)).status).toBe(200);

  for (let count = 0; count < 5; count++)
    await ok(one.call('POST', '/order', { token, body: { partId, orderData: 1, phone: '1' } }));
  await ok(one.call('PUT', '/settings', { token, body: { quantityLimits: 'inclusive' } }));
  expect(await found()).toMatchObject([{ maxqty: 6, sellable: { max: 6 } }]);
  await expect
    .poll(() => ok(two.call('GET', '/mail', { token })))
    .toMatchObject(Array(10).fill({ status: 'unsent', attempts: 1 }));
  expect(readdirSync(join(place.DATA_DIR, 'mail'))).toHaveLength(10);

  await ok(one.call('PUT', '/settings', { token, body: { appearance: { name: 'Sample Moto' } } }));
  await expect.poll(async () => (await fetch(two.url)).text()).toContain('<title>Sample Moto</title>');

  const partPage = async () => (await fetch(`${two.url}/parts/zylophone`)).text();
  expect(await partPage()).toContain('Zylophone');
  await ok(one.call('PUT', `/parts/${partId}`, { token, body: { price: 29.95 } }));
  expect(await partPage()).toContain('$29.95');

  await ok(one.call('POST', '/auth/logout', { token }));
  expect((await two.call('GET', '/me', { token })).status).toBe(401);
  const guesses = Array.from({ length: 12 }, (_, index) =>
    [one, two][index % 2].call('POST', '/auth/login', { body: { ...OWNER, password: 'guess-1' } }),
  );
  expect((await Promise.all(guesses)).filter(({ status }) => status === 429)).toHaveLength(2);
});

test('a database outage gives 503s and heals by itself', async () => {
  const place = await emptyPlace();
  const url = new URL(place.DATABASE_URL);
  const { hostname, port } = url;
  const sockets = [];
  const relay = createServer((socket) => {
    const onward = connect(Number(port), hostname);
    sockets.push(socket, onward);
    socket
      .on('error', () => {})
      .pipe(onward.on('error', () => {}))
      .pipe(socket);
  });
  const cut = () => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(cut);
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  url.port = relay.address().port;
  const shop = await runningShop({ ...place, DATABASE_URL: url.href });
  const statuses = () =>
    Promise.all(
      ['/api/health', '/api/parts', '/api/review', '/api/parts/1', '/parts', '/blogs'].map(
        async (path) => (await fetch(shop.url + path)).status,
      ),
    );

  expect(await statuses()).toEqual([200, 200, 200, 200, 200, 200]);
  cut();
  expect(await statuses()).toEqual([503, 503, 503, 503, 503, 200]);
  await once(relay.listen(Number(url.port), '127.0.0.1'), 'listening');
  expect(await statuses()).toEqual([200, 200, 200, 200, 200, 200]);
});

test('statements are prepared on a direct connection, and not behind a pooler', async () => {
  const place = await emptyPlace();
  const url = new URL(place.DATABASE_URL);
  const { hostname, port } = url;
  const BACKEND_KEY = Buffer.from('K\0\0\0\x0c');
  // All that the shop sees of a pooler: a greeting with a process id that is not the server's.
  const pooler = createServer((socket) => {
    const onward = connect(Number(port), hostname).on('data', (bytes) => {
      const at = bytes.indexOf(BACKEND_KEY);
      if (at >= 0) bytes.writeInt32BE(-1, at + BACKEND_KEY.length);
    });
    socket.pipe(onward).pipe(socket);
  });
  onTestFinished(() => pooler.close());
  await once(pooler.listen(0, '127.0.0.1'), 'listening');
  url.port = pooler.address().port;

  const one = prepared((db) => db.selectNoFrom(sql`1`.as('one')));
  const statementsAfterOne = (db) =>
    db.connection().execute(async (connection) => {
      await one(connection, {});
      return (await sql`select name from pg_prepared_statements`.execute(connection)).rows;
    });
  expect(await inDatabase(place, statementsAfterOne)).toHaveLength(1);
  expect(await inDatabase({ ...place, DATABASE_URL: url.href }, statementsAfterOne)).toEqual([]);
});

test('a SQLite shop moves to PostgreSQL whole, once it is stopped', async () => {
  const t = await testShop({ DATABASE_URL: '', SAMPLE_DATA: 'true' });
  await t.pay(await t.placeOrder('1', 2));
  const [source, { DATABASE_URL }] = [await emptyPlace({ DATABASE_URL: '' }), await emptyPlace()];
  expect((await command(['move-to-postgres', DATABASE_URL], t.settings)).stderr).toBe(
    'The shop is running. Stop it first.\n',
  );
  const file = join(source.DATA_DIR, 'shop.tar.gz');
  await command(['backup', file], t.settings);
  await command(['restore', file], source);

  expect((await command(['move-to-postgres', DATABASE_URL], source)).code).toBe(0);
  expect(await inDatabase({ DATABASE_URL }, everyRow)).toEqual(await everyRow(t.db));
  expect((await command(['move-to-postgres', DATABASE_URL], source)).stderr).toContain('Add --force');
  const moved = await runningShop({ ...source, DATABASE_URL });
  const { token } = t.customer;
  expect(await ok(moved.call('GET', '/order/1', { token }))).toEqual(await ok(t.customer.get('/order/1')));
  expect(
    (await ok(moved.call('POST', '/order', { token, body: { partId: '1', orderData: 1, phone: '1' } })))
      .insertedId,
  ).toBe('2');
});
