import { sql } from 'kysely';
import { isSqlite } from '../../src/platform/database/bulk.ts';

/** Every row, in one statement, which is much quicker than one for each table. */
function everyRowQuery(tables) {
  const texts = tables.map((name) => {
    const row = sql`cast(${sql.table(name)}.* as text)`;
    return sql`(select string_agg(${row}, '|' order by ${row}) from ${sql.table(name)}) as ${sql.ref(name)}`;
  });
  return sql`select ${sql.join(texts)}`;
}

/**
 * Counts the rows that are written to each table, which is quicker still. A count is rolled back with its write, and
 * `data_version` changes when another process commits.
 */
async function writesQuery(db, tables) {
  const counts = tables.map((name) => sql`${sql.ref(name)} default 0`);
  await sql`create temp table writes (${sql.join(counts)})`.execute(db);
  await sql`insert into writes default values`.execute(db);
  for (const name of tables)
    for (const verb of ['insert', 'update', 'delete'])
      await sql`create temp trigger ${sql.id(`${verb}_${name}`)} after ${sql.raw(verb)} on ${sql.table(name)}
        begin update writes set ${sql.ref(name)} = ${sql.ref(name)} + 1; end`.execute(db);
  return sql`select * from writes, pragma_data_version`;
}

/** Gives a function that reads a value for each table, which differs once any of its rows has changed. */
export async function contentsReader(db) {
  const tables = (await db.introspection.getTables())
    .map(({ name }) => name)
    .filter((name) => name !== 'rate_limits');
  const query = (isSqlite(db) ? await writesQuery(db, tables) : everyRowQuery(tables)).compile(db);
  return async () => (await db.executeQuery(query)).rows[0];
}
