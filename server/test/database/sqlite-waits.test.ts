import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { connectSqlite } from '../../src/platform/database/connect.ts';

test("writes wait for another connection's lock and are made once, while reads go on", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'shop-waits-'));
  const shop = await connectSqlite(join(folder, 'shop.sqlite'));
  const importer = await connectSqlite(join(folder, 'shop.sqlite'));
  onTestFinished(async () => {
    await Promise.all([shop.destroy(), importer.destroy()]);
    rmSync(folder, { recursive: true });
  });
  const add = (db, name) => sql`insert into notes values (${name})`.execute(db);
  const notes = async () => (await sql`select name from notes`.execute(shop)).rows.map(({ name }) => name);
  await sql`create table notes (name text)`.execute(shop);

  const held = await importer.startTransaction().execute();
  await add(held, 'import');
  const writes = [add(shop, 'alone'), shop.transaction().execute((trx) => add(trx, 'in a transaction'))];
  for (let read = 0; read < 3; read++) expect(await notes()).toEqual([]);
  await held.commit().execute();
  await Promise.all(writes);
  expect((await notes()).sort()).toEqual(['alone', 'import', 'in a transaction']);
  await expect(sql`insert into nowhere values (1)`.execute(shop)).rejects.toThrow('no such table');
});
