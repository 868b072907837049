import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { openShop } from '../../src/open-shop.ts';
import { formatOf, migrate } from '../../src/platform/database/migrate.ts';
import { readConfig } from '../../src/read-config.ts';
import { everyRow, expectBooksToBalance } from '../support/books.ts';
import { command } from '../support/command.ts';
import { emptyPlace, inDatabase, runningShop, servedShop } from '../support/places.ts';
import { ok, testShop } from '../support/shop.ts';
import { shopWithDelivery } from '../support/trading.ts';
import { fileForm, photo } from '../support/uploads.ts';

const onSqlite = () => emptyPlace({ DATABASE_URL: '' });
const backupsIn = (place) => readdirSync(join(place.DATA_DIR, 'backups')).sort();

test('a backup restores whole, images too, and never over a shop unless told', async () => {
  const t = await shopWithDelivery({ SAMPLE_DATA: 'true' });
  await t.pay(t.id);
  const { data } = await ok(t.admin.post('/images', fileForm(await photo().png().toBuffer())));
  await ok(t.admin.put(`/parts/${t.parts[0]}`, { img: data.url, supersededBy: t.parts[1] }));
  const place = await emptyPlace();
  const file = join(place.DATA_DIR, 'shop.tar.gz');
  expect(await command(['backup', file], t.settings)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('4 image files'),
  });
  expect((await command(['backup', file], t.settings)).stderr).toContain('already exists');

  expect(await command(['restore', file], place)).toMatchObject({ code: 0 });
  expect(await inDatabase(place, everyRow)).toEqual(await everyRow(t.db));

  const restored = await runningShop(place);
  expect(Buffer.from(await (await fetch(restored.url + data.url)).arrayBuffer())).toEqual(
    (await t.app.inject(data.url)).rawPayload,
  );
  const body = { partId: t.parts[0], orderData: 1, phone: '1' };
  expect((await ok(restored.call('POST', '/order', { token: t.customer.token, body }))).insertedId).toBe('2');
  expect(await command(['restore', file], place)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Add --force'),
  });
  expect(await command(['restore', file, '--force'], place)).toMatchObject({
    code: 1,
    stderr: 'The shop is running. Stop it first.\n',
  });
  await restored.stop();

  const bytes = readFileSync(file);
  writeFileSync(`${file}.cut`, bytes.subarray(0, bytes.length - 200));
  expect(await command(['restore', `${file}.cut`, '--force'], place)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('not a whole backup'),
  });
  expect((await inDatabase(place, everyRow)).orders).toHaveLength(2);
  expect((await command(['restore', file, '--force'], place)).code).toBe(0);
  expect(await inDatabase(place, everyRow)).toEqual(await everyRow(t.db));
});

test('a backup taken while orders come in is of one moment', async () => {
  const t = await shopWithDelivery();
  const partId = await t.addPart({ maxqty: 100_000 });
  const place = await onSqlite();
  const file = join(place.DATA_DIR, 'shop.tar.gz');
  let done;
  const backup = command(['backup', file], t.settings).then((result) => (done = result));
  for (let count = 0; !done && count < 2000; count++)
    await t.placeOrder(partId).then(() => new Promise(setImmediate));
  expect((await backup).code).toBe(0);
  expect((await command(['restore', file], place)).code).toBe(0);
  await inDatabase(place, expectBooksToBalance);
});

test('SQLite is backed up daily, and the last seven are kept', async () => {
  const place = await onSqlite();
  const old = [1, 2, 3, 4, 5, 6, 7].map((day) => `daily-2020-01-0${day}T00-00-00Z.tar.gz`);
  mkdirSync(join(place.DATA_DIR, 'backups'));
  for (const name of [...old, 'manual-2020.tar.gz']) {
    writeFileSync(join(place.DATA_DIR, 'backups', name), '');
    utimesSync(join(place.DATA_DIR, 'backups', name), 0, 0);
  }
  await runningShop(place);
  await expect
    .poll(() => backupsIn(place))
    .toEqual([...old.slice(1), expect.stringMatching(/^daily-.*gz$/), 'manual-2020.tar.gz']);
});

test('the overview tells of a daily backup that fails', async () => {
  const place = await onSqlite();
  const owner = { email: 'owner@example.com', password: 'owner-password' };
  mkdirSync(join(place.DATA_DIR, 'backups'));
  writeFileSync(join(place.DATA_DIR, 'backups', 'daily-2020-01-01T00-00-00Z.tar.gz'), '');
  // The backup's process cannot start with this.
  vi.stubEnv('NODE_OPTIONS', '--no-such-option');
  const { call } = await servedShop({ ...place, ADMIN_EMAIL: owner.email, ADMIN_PASSWORD: owner.password });
  const { idToken } = (await call('POST', '/auth/login', { body: owner })).body;
  const { token } = (await call('PUT', `/user/${owner.email}`, { token: idToken })).body;
  await expect
    .poll(async () => (await call('GET', '/reports/overview', { token })).body.backupFailed)
    .toBe(true);
  expect((await ok((await testShop()).admin.get('/reports/overview'))).backupFailed).toBe(false);
});

test('SQLite is backed up before a migration, and not otherwise', async () => {
  const place = await onSqlite();
  await inDatabase(place, (db) => migrate(db, 'sqlite', '001-shop'));
  for (const _start of [1, 2]) await (await openShop(readConfig(place))).db.destroy();
  const [name, ...others] = backupsIn(place);
  expect(others).toEqual([]);
  const elsewhere = await onSqlite();
  await command(['restore', join(place.DATA_DIR, 'backups', name)], elsewhere);
  expect(await inDatabase(elsewhere, formatOf)).toBe('001-shop');
});

test('a database that is newer than the program is refused', async () => {
  const place = await emptyPlace();
  const { db } = await openShop(readConfig(place));
  await sql`insert into kysely_migration values ('999-future', '2099-01-01T00:00:00.000Z')`.execute(db);
  await db.destroy();
  expect(await command(['start'], place)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The database \(format 999-future\) is newer.*\n$/),
  });
});

test('SQLite waits for the disk at each commit', async () => {
  const { rows } = await inDatabase(await onSqlite(), (db) => sql`pragma synchronous`.execute(db));
  expect(rows).toEqual([{ synchronous: 2 }]);
});
