import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { together } from '../../src/platform/database/pipeline.ts';
import { insertAndRead, insertRow } from '../../src/platform/database/prepared.ts';
import { readerOf } from '../../src/platform/database/reader.ts';
import { openTestShop } from '../support/shop.ts';

let shop;
beforeAll(async () => {
  shop = await openTestShop();
});
afterAll(() => shop.close());

const save = (trx) => insertRow(trx, 'settings', { name: 'trial', value: '1' });
const saved = () => shop.db.selectFrom('settings').select('name').where('name', '=', 'trial').execute();

test('a connection that PostgreSQL has ended is not lent to the next query', async () => {
  for (const from of [shop.db, readerOf(shop.db)]) {
    const ended = sql`select pg_terminate_backend(pg_backend_pid())`.execute(from);
    await expect(ended).rejects.toMatchObject({ code: '57P01' });
    expect(await saved()).toEqual([]);
  }
});

test('a write that was not yet sent does not hide why its transaction failed', async () => {
  const failing = shop.db.transaction().execute((trx) => {
    const division = sql`select 1 / 0`.execute(trx);
    return together([division, division.catch(() => save(trx))]);
  });
  await expect(failing).rejects.toThrow('division by zero');

  const refused = shop.db.transaction().execute(async (trx) => {
    await save(trx);
    await save(trx);
    throw new Error('Refused');
  });
  await expect(refused).rejects.toThrow('Refused');
  expect(await saved()).toEqual([]);
});

test('a refusal undoes the writes that are still on their way', async () => {
  const refused = shop.db.transaction().execute(async (trx) => {
    await save(trx);
    await Promise.all([
      insertAndRead(trx, 'settings', { name: 'other', value: '1' }),
      Promise.reject(new Error('Refused')),
    ]);
  });
  await expect(refused).rejects.toThrow('Refused');
  expect(await saved()).toEqual([]);
});
