import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LATEST_FORMAT } from '../../src/platform/database/migrate.ts';
import { openSqlite } from '../../src/platform/database/sqlite-driver.ts';
import { expectBooksToBalance } from '../support/books.ts';
import { command } from '../support/command.ts';
import { emptyPlace, inDatabase, runningShop } from '../support/places.ts';
import { ok } from '../support/shop.ts';

// Each released format has a SQLite dump of a small sample shop that has traded, and what the API then said
// of it, by path. Neither is ever edited.

const OWNER = { email: 'owner@example.com', password: 'owner-password' };
const read = (name) => readFileSync(join(import.meta.dirname, name), 'utf8');
const FORMATS = readdirSync(import.meta.dirname).flatMap((name) => /^(.*)\.sql$/.exec(name)?.[1] ?? []);

test("today's format has its dump", () => {
  expect(FORMATS).toContain(LATEST_FORMAT);
});

test.each(FORMATS)('a shop in the format %s opens whole, and trades on', async (format) => {
  const place = await emptyPlace();
  openSqlite(join(place.DATA_DIR, 'shop.sqlite'))
    .exec(read(`${format}.sql`))
    .close();
  if (place.DATABASE_URL) expect((await command(['move-to-postgres'], place)).code).toBe(0);

  const shop = await runningShop(place);
  const { idToken } = await ok(shop.call('POST', '/auth/login', { body: OWNER }));
  const { token } = await ok(shop.call('PUT', `/user/${OWNER.email}`, { token: idToken }));
  for (const [path, answer] of Object.entries(JSON.parse(read(`${format}.json`)))) {
    expect(await ok(shop.call('GET', path, { token })), path).toMatchObject(answer);
  }

  const { insertedId } = await ok(
    shop.call('POST', '/order', { token, body: { partId: '1', orderData: 1, phone: '1' } }),
  );
  const paid = await ok(
    shop.call('POST', `/order/${insertedId}/payments`, { token, body: { method: 'offline' } }),
  );
  expect(paid).toMatchObject({ number: 1004, invoices: [{ number: 'INV-000003' }] });
  await inDatabase(place, expectBooksToBalance);
});
