import { SELLER_SETTINGS } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { sql } from 'kysely';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { isSqlite } from '../../src/platform/database/bulk.ts';
import { onOneConnection } from '../../src/platform/database/pipeline.ts';
import {
  insertAndRead,
  insertRow,
  prepared,
  preparedByIds,
  updateAndRead,
} from '../../src/platform/database/prepared.ts';
import { storeSettings, transactionSettings } from '../../src/platform/settings/settings.ts';
import { openTestShop } from '../support/shop.ts';

let shop;
let db;
beforeAll(async () => {
  shop = await openTestShop();
  db = shop.db;
  await sql`create table trials (id bigint primary key, word text)`.execute(db);
});
beforeEach(() => db.deleteFrom('trials').execute());
afterAll(async () => {
  await sql`drop table trials`.execute(db);
  await shop.close();
});

const inTransaction = (work) => db.transaction().execute(work);
const add = (trx, id, word = 'chain') => insertRow(trx, 'trials', { id, word });
const byIds = preparedByIds('id', (db, hasId) =>
  db.selectFrom('trials').selectAll().where(hasId).orderBy('id'),
);
const stored = async (from = db) => (await byIds(from, [1, 2, 3])).map(({ id }) => id);

test('a transaction sees the writes that it did not wait for, and commits the last of them', async () => {
  await inTransaction(async (trx) => {
    await add(trx, 1);
    expect(await trx.selectFrom('trials').select('id').execute()).toEqual([{ id: 1 }]);
    await add(trx, 2);
  });
  expect(await stored()).toEqual([1, 2]);
});

test.each([
  ['the commit', () => undefined],
  ['a query', stored],
])('a write that fails just before %s fails the transaction with its own error', async (_, next) => {
  const failing = inTransaction(async (trx) => {
    for (const id of [1, 1, 2]) await add(trx, id);
    await next(trx);
  });
  await expect(failing).rejects.toThrow(/unique/i);
  expect(await stored()).toEqual([]);
  await inTransaction((trx) => add(trx, 3));
  expect(await stored()).toEqual([3]);
});

test('writes that were not yet sent are undone with their transaction', async () => {
  const refused = inTransaction(async (trx) => {
    await add(trx, 1);
    throw new Error('Refused');
  });
  await expect(refused).rejects.toThrow('Refused');
  expect(await stored()).toEqual([]);
});

test('a write after the end of its transaction is refused', async () => {
  const ended = await inTransaction(async (trx) => {
    await add(trx, 1);
    return trx;
  });
  await expect(add(ended, 2)).rejects.toThrow(/transaction/i);
  expect(await stored()).toEqual([1]);
});

test('a transaction that ignores a failure does not report a commit that was not made', async () => {
  const outcome = await inTransaction(async (trx) => {
    await add(trx, 1);
    await insertAndRead(trx, 'trials', { id: 1 }).catch(() => undefined);
  }).then(
    () => 'committed',
    () => 'failed',
  );
  // SQLite undoes only the statement that failed.
  expect([outcome, await stored()]).toEqual(isSqlite(db) ? ['committed', [1]] : ['failed', []]);
});

test('queries that are asked together run in the order of asking, and each gets its own rows', async () => {
  const wordOf = prepared((db, { id }) => db.selectFrom('trials').select('word').where('id', '=', id));
  const together = (one) =>
    Promise.all([
      wordOf(one, { id: 1 }),
      insertAndRead(one, 'trials', { id: 1, word: 'chain' }),
      wordOf(one, { id: 1 }),
      updateAndRead(one, 'trials', 1, { word: null }),
      byIds(one, [1]),
    ]);
  const answers = [
    [],
    { id: 1, word: 'chain' },
    [{ word: 'chain' }],
    { id: 1, word: null },
    [{ id: 1, word: null }],
  ];
  expect(await inTransaction(together)).toEqual(answers);
  await db.deleteFrom('trials').execute();
  expect(await onOneConnection(db, together)).toEqual(answers);
});

test('a statement whose first run failed runs again on the same connection', async () => {
  const insert = prepared((db, row) => db.insertInto('trials').values(row).returning('word'));
  await inTransaction((trx) => add(trx, 1));
  await onOneConnection(db, async (one) => {
    await expect(insert(one, { id: 1, word: 'seal' })).rejects.toThrow(/unique/i);
    expect(await insert(one, { id: 2, word: 'seal' })).toEqual([{ word: 'seal' }]);
  });
});

test("a transaction's settings include those that it has changed", async () => {
  await inTransaction(async (trx) => {
    const { seller } = await transactionSettings(trx, SELLER_SETTINGS);
    await storeSettings(trx, { seller: { ...seller, name: 'Sample Parts' } });
    expect((await transactionSettings(trx, SELLER_SETTINGS)).seller.name).toBe('Sample Parts');
  });
});
