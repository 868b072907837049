import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { insertRows } from '../../src/platform/database/bulk.ts';
import { deleteInTurns } from '../../src/platform/database/delete-in-turns.ts';
import { giveWay } from '../../src/platform/database/give-way.ts';
import { chunksInSpan } from '../../src/platform/database/in-chunks.ts';
import { readerOf } from '../../src/platform/database/reader.ts';
import { ok, openTestShop } from '../support/shop.ts';

// The ids have a long gap, and their days are in no order.
const MAILS = Array.from({ length: 700 }, (_, index) => ({
  id: index < 400 ? index + 1 : index + 1000,
  recipient: 'rider@example.com',
  subject: 'A sample',
  content: '',
  attempts: 1,
  created_at: `2020-01-0${1 + ((index * 5) % 9)}`,
}));

let shop;
beforeAll(async () => {
  shop = await openTestShop();
  await insertRows(shop.db, 'mails', MAILS);
});
afterAll(() => shop.close());

async function idsBetween(from, to) {
  const mails = readerOf(shop.db).selectFrom('mails').select('id');
  const ids = [];
  for await (const chunk of chunksInSpan(mails, 'mails', { column: 'created_at', from, to }))
    ids.push(...chunk.map(({ id }) => id));
  return ids;
}

test.each([
  ['2020-01-01', '2020-01-09'],
  ['2020-01-03', '2020-01-04'],
  ['2021-01-01', '2021-01-09'],
])('the chunks from %s to %s hold each of its rows once, in order', async (from, to) => {
  const wanted = MAILS.filter(({ created_at }) => created_at >= from && created_at <= to);
  expect(await idsBetween(from, to)).toEqual(wanted.map(({ id }) => id));
});

test('deleting in turns takes all that is due and nothing else, by a key of text too', async () => {
  const rows = MAILS.map(({ id, created_at }) => ({ key: `key ${id}`, count: 1, resets_at: created_at }));
  await insertRows(shop.db, 'rate_limits', rows);
  await deleteInTurns(shop.db, 'rate_limits', 'key', sql`resets_at < ${'2020-01-05'}`);
  const left = await shop.db.selectFrom('rate_limits').select('key').orderBy('key').execute();
  const kept = rows.filter(({ resets_at }) => resets_at >= '2020-01-05');
  expect(left.map(({ key }) => key)).toEqual(kept.map(({ key }) => key).sort());
});

test('a report that is longer than a chunk is whole, as JSON and as CSV', async () => {
  for (let number = 0; number < 51; number++) await shop.addPart({ name: `Cable ${number}` });
  expect(await ok(shop.admin.get('/reports/stock-value'))).toEqual(
    await ok(shop.admin.get('/reports/stock-value', { range: [0, 99] })),
  );
  expect((await ok(shop.admin.get('/reports/stock-value.csv'))).match(/Cable/g)).toHaveLength(51);
});

test.each([
  ['all of a request', 4, 4],
  ['only a part of a rush', 50, 10],
])('long work gives way to %s', async (_, turns, served) => {
  let taken = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => 2 * taken);
  onTestFinished(() => clock.mockRestore());
  async function serve() {
    for (; taken < turns; taken++) await setImmediate();
  }
  const serving = serve();
  await giveWay();
  expect(taken).toBe(served);
  await serving;
});
