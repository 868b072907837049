import { existsSync, statSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { connectSqlite, sqliteFile } from '../../src/platform/database/connect.ts';
import { readerOf } from '../../src/platform/database/reader.ts';
import { readAtOneMoment } from '../../src/platform/database/snapshot.ts';
import { isInUse, LOG_BYTES } from '../../src/platform/database/sqlite.ts';
import { openTestShop } from '../support/shop.ts';

let shop;
beforeAll(async () => {
  shop = await openTestShop();
});
afterAll(() => shop.close());

const countParts = async (db) => (await db.selectFrom('parts').select('id').execute()).length;

/** Starts a long read that lasts until it is ended. */
async function holdRead(db) {
  const trx = await readerOf(db).startTransaction().execute();
  await sql`select count(*) from ${sql.table(db === shop.db ? 'parts' : 'notes')}`.execute(trx);
  return () => trx.commit().execute();
}

test('a long read sees what was committed before it, and a snapshot nothing later', async () => {
  await shop.addPart();
  expect(await countParts(readerOf(shop.db))).toBe(1);
  await readAtOneMoment(shop.db, async (trx) => {
    expect(await countParts(trx)).toBe(1);
    await shop.addPart();
    expect(await countParts(readerOf(trx))).toBe(1);
  });
  expect(await countParts(readerOf(shop.db))).toBe(2);
});

test('a long answer arrives whole and in order', async () => {
  const { rows } =
    await sql`with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < 1500)
    select n from numbers`.execute(readerOf(shop.db));
  expect(rows).toEqual(Array.from({ length: 1500 }, (_, index) => ({ n: index + 1 })));
});

test('a failed read frees its place', async () => {
  for (let tries = 0; tries < 6; tries++)
    await expect(sql`select * from nowhere`.execute(readerOf(shop.db))).rejects.toThrow('nowhere');
});

test('one long read holds up no other, and any number of them hold up no order', async () => {
  const partId = await shop.addPart();
  const endFirst = await holdRead(shop.db);
  expect(await countParts(readerOf(shop.db))).toBeGreaterThan(0);

  const others = Array.from({ length: 12 }, () => holdRead(shop.db));
  await others[2];
  await shop.placeOrder(partId);
  await endFirst();
  for (const other of others) await (await other)();
});

describe('on SQLite', () => {
  async function notebook(name) {
    const file = `${sqliteFile(shop.shop.config)}.${name}`;
    const db = await connectSqlite(file);
    onTestFinished(() => db.destroy());
    await sql`pragma synchronous = off`.execute(db);
    await sql`create table notes (note)`.execute(db);
    return { file, db, read: () => sql`select count(*) as notes from notes`.execute(readerOf(db)) };
  }

  test('a reader cannot write, and lets go of the file with the database', async () => {
    const { file, db, read } = await notebook('closed');
    await expect(sql`insert into notes values (1)`.execute(readerOf(db))).rejects.toThrow('readonly');
    await db.destroy();
    expect(existsSync(`${file}-wal`)).toBe(false);
    expect(isInUse(file)).toBe(false);
    await expect(read()).rejects.toThrow('closed');
  });

  test('the death of a thread fails only the read that it had', async () => {
    const { db, read } = await notebook('death');
    const asked = vi.spyOn(Worker.prototype, 'postMessage');
    onTestFinished(() => asked.mockRestore());
    const doomed = readAtOneMoment(db, async () => asked.mock.contexts.at(-1).terminate());
    await expect(doomed).rejects.toThrow('has ended');
    expect((await read()).rows).toEqual([{ notes: 0 }]);
  });

  test('reads that always overlap do not let the log grow without end', async () => {
    const { file, db } = await notebook('log');
    const endFirst = await holdRead(db);
    await sql`insert into notes values (zeroblob(${sql.lit(LOG_BYTES)}))`.execute(db);
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
    onTestFinished(() => clock.mockRestore());
    const second = holdRead(db);
    await sql`insert into notes values (1)`.execute(db);
    await endFirst();
    const endSecond = await second;
    await sql`insert into notes values (2)`.execute(db);
    await endSecond();
    expect(statSync(`${file}-wal`).size).toBeLessThanOrEqual(LOG_BYTES);
  });
});
