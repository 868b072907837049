import { sql } from 'kysely';
import { isSqlite } from '../../src/platform/database/bulk.ts';

function asText(db, { name, columns }) {
  const values = columns.map((column) => sql`quote(${sql.ref(column.name)})`);
  const row = isSqlite(db)
    ? sql`concat_ws(',', ${sql.join(values)})`
    : sql`cast(${sql.table(name)}.* as text)`;
  return sql`(select string_agg(${row}, '|' order by ${row}) from ${sql.table(name)}) as ${sql.ref(name)}`;
}

/** Gives a function that reads every row of the shop in one statement, which is much quicker than one for each table. */
export async function contentsReader(db) {
  const tables = (await db.introspection.getTables()).filter(({ name }) => name !== 'rate_limits');
  const query = sql`select ${sql.join(tables.map((table) => asText(db, table)))}`.compile(db);
  return async () => (await db.executeQuery(query)).rows[0];
}
