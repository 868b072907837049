import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { withSharedCommit } from '../../src/platform/database/shared-commit.ts';
import { testShop } from '../support/shop.ts';

async function notebook() {
  const { db } = await testShop({ DATABASE_URL: '' });
  await sql`create table notes (id integer primary key, about references notes deferrable initially deferred)`.execute(
    db,
  );
  const write = (id, { about = null, after = () => id } = {}) =>
    withSharedCommit(db, async (trx) => {
      await sql`insert into notes values (${id}, ${about})`.execute(trx);
      return after(trx);
    });
  const stored = async () => (await sql`select id from notes`.execute(db)).rows.map(({ id }) => id);
  return { db, write, stored };
}

const outcomes = async (writes) =>
  (await Promise.allSettled(writes)).map(({ value, reason }) => value ?? reason.code ?? reason.message);

test('one that fails leaves nothing, and the others of its group are stored', async () => {
  const { write, stored } = await notebook();
  const ids = Array.from({ length: 100 }, (_, index) => index + 1);
  const refuse = () => Promise.reject(new Error('refused'));
  expect(await outcomes(ids.map((id) => write(id, id % 3 ? {} : { after: refuse })))).toEqual(
    ids.map((id) => (id % 3 ? id : 'refused')),
  );
  expect(await stored()).toEqual(ids.filter((id) => id % 3));
});

test('when the commit fails, nobody is told of success', async () => {
  const { write, stored } = await notebook();
  expect(await outcomes([write(1), write(2, { about: 99 })])).toEqual(
    Array(2).fill('SQLITE_CONSTRAINT_FOREIGNKEY'),
  );
  expect(await write(3)).toBe(3);
  expect(await stored()).toEqual([3]);
});

test('a full disk fails the whole group with its reason, and later groups work', async () => {
  const { db, write, stored } = await notebook();
  const [{ page_count }] = (await sql`pragma page_count`.execute(db)).rows;
  await sql`pragma max_page_count = ${sql.lit(page_count + 5)}`.execute(db);
  const fill = (trx) => sql`insert into settings values ('large', ${'x'.repeat(1e6)})`.execute(trx);
  expect(await outcomes([write(1), write(2, { after: fill }), write(3)])).toEqual(
    Array(3).fill('SQLITE_FULL'),
  );
  expect(await write(4)).toBe(4);
  expect(await stored()).toEqual([4]);
});
