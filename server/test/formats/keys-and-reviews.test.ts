import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { issueToken } from '../../src/people/sessions/tokens.ts';
import { openSqlite } from '../../src/platform/database/sqlite-driver.ts';
import { command } from '../support/command.ts';
import { emptyPlace, inDatabase, servedShop } from '../support/places.ts';
import { ok } from '../support/shop.ts';

const [ADMIN, CUSTOMER] = [1, 2];

/** Opens the dump of 005-identity, with more that the release could have stored. */
async function upgradedShop(more) {
  const place = await emptyPlace();
  const dump = readFileSync(join(import.meta.dirname, '005-identity.sql'), 'utf8');
  openSqlite(join(place.DATA_DIR, 'shop.sqlite')).exec(dump).exec(more).close();
  if (place.DATABASE_URL) expect((await command(['move-to-postgres'], place)).code).toBe(0);
  const shop = await servedShop(place);
  return async (userId, method, path, options) => {
    const token = await inDatabase(place, (db) => issueToken(db, 'session', userId));
    return ok(shop.call(method, path, { token, ...options }));
  };
}

/** The release hashed the body as it had parsed it. */
const keyFor = (parsed) =>
  `idempotency_key = 'k', request_hash = '${createHash('sha256').update(parsed).digest('base64url')}'`;

test('keys that the release stored still count', async () => {
  const call = await upgradedShop(`
    update orders set ${keyFor('{"phone":"555 0100","partId":"1","orderData":1}')} where id = 3;
    update refunds set ${keyFor('{"amount":5,"restock":false,"reason":"Late"}')} where id = 1;
    update stock_movements set ${keyFor('{"change":2,"reason":"Found"}')} where id = 1;
  `);
  const repeat = (userId, path, body) =>
    call(userId, 'POST', path, { body, headers: { 'idempotency-key': 'k' } });
  const { onHand } = await call(ADMIN, 'GET', '/parts/1');

  expect(await repeat(CUSTOMER, '/order', { partId: '1', orderData: 1, phone: '555 0100' })).toMatchObject({
    insertedId: '3',
  });
  expect((await repeat(ADMIN, '/order/1/refunds', { amount: 5, reason: 'Late' })).refunds).toHaveLength(1);
  expect(await repeat(ADMIN, '/parts/1/stock', { change: 2, reason: 'Found' })).toMatchObject({ onHand });
});

test("stored reviews count once, under their writer's name of today", async () => {
  const call = await upgradedShop(`
    insert into reviews (user_id, name, email, part_id, rating, comment, sample, search_text, created_at)
      select user_id, name, email, part_id, 2, 'Wore out', 0, 'test customer 2\nwore out', created_at from reviews;
    update users set name = 'New Name', search_text = 'new name\n' || email where id = ${CUSTOMER};
  `);
  const search = (q) => call(ADMIN, 'GET', `/review?filter=${JSON.stringify({ q })}`);

  expect(await call(ADMIN, 'GET', '/review/rating/1')).toEqual({ count: 1, average: 2 });
  expect(await search('new name wore')).toMatchObject([{ name: 'New Name', comment: 'Wore out' }]);
  expect(await search('customer')).toEqual([]);
});
