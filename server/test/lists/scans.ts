import { CompiledQuery, sql } from 'kysely';
import { vi } from 'vitest';
import { isSqlite } from '../../src/platform/database/bulk.ts';

/** The reads that the work makes, on any connection. */
export async function queriesOf(db, work) {
  const spy = vi.spyOn(Object.getPrototypeOf(db.getExecutor()), 'executeQuery');
  try {
    await work();
    return spy.mock.calls.map(([query]) => query).filter((query) => /^\s*(select|with)/.test(query.sql));
  } finally {
    spy.mockRestore();
  }
}

function explain(db, prefix, query) {
  return db.executeQuery(CompiledQuery.raw(`${prefix} ${query.sql}`, query.parameters));
}

async function scansOnSqlite(db, query, partial) {
  const { rows } = await explain(db, 'explain query plan', query);
  const isSorted = (parent) => rows.some((row) => row.parent === parent && /B-TREE FOR/.test(row.detail));
  const isPage = (parent) => {
    const within = rows.find(({ id }) => id === parent)?.detail;
    return within
      ? /^LIST SUBQUERY/.test(within) && /offset \?\)/.test(query.sql)
      : /limit \?( offset \?)?$/.test(query.sql);
  };
  return rows.flatMap(({ detail, parent }, place) => {
    const [, name, index] =
      /^SCAN (\S+)(?: USING INDEX (\S+))?$/.exec(detail) ??
      /^SEARCH (\S+) USING AUTOMATIC/.exec(detail) ??
      [];
    const leads = rows.findIndex((row) => row.parent === parent) === place;
    if (!name || partial.has(index) || (leads && isPage(parent) && !isSorted(parent))) return [];
    // A plan names a table by its alias.
    return new RegExp(`(?:from|join) "?(\\w+)"? (?:as )?"?${name}\\b`).exec(query.sql)?.[1] ?? name;
  });
}

function scansInPlan(node, partial, endsEarly = false) {
  const type = node['Node Type'];
  const isWholeIndex =
    /^(Bitmap )?Index Scan$/.test(type) && !node['Index Cond'] && !partial.has(node['Index Name']);
  if (type === 'Seq Scan' || (isWholeIndex && !endsEarly))
    return [node['Relation Name'] ?? node['Index Name']];
  const limited = type === 'Limit' || (endsEarly && !['Sort', 'Aggregate'].includes(type));
  return (node.Plans ?? []).flatMap((child) =>
    scansInPlan(child, partial, limited && child['Parent Relationship'] === 'Outer'),
  );
}

function scansOnPostgres(db, query, partial) {
  return db.transaction().execute(async (trx) => {
    // This leaves the scans that no index can replace.
    for (const way of ['seqscan', 'mergejoin']) await sql.raw(`set local enable_${way} = off`).execute(trx);
    const { rows } = await explain(trx, 'explain (format json)', query);
    return scansInPlan(rows[0]['QUERY PLAN'][0].Plan, partial);
  });
}

/** PostgreSQL plans by its statistics, so they are made to tell of a thousand times the rows. */
export async function seemLarge(db, shortTables) {
  if (isSqlite(db)) return;
  await sql`vacuum analyze`.execute(db);
  await sql`update pg_class set reltuples = reltuples * 1000
    where relnamespace = current_schema()::regnamespace and relname <> all(${shortTables})`.execute(db);
  // Among so few rows every id is one of the "most common values", which would make a page seem a third of its table.
  await sql`update pg_statistic set stakind1 = 0 where stakind1 = 1 and stadistinct < 0`.execute(db);
}

/**
 * Gives a function that names the tables whose every row a query reads. That leaves out a walk which ends when its page is
 * full, a pass over an index alone, and an index of a few chosen rows.
 */
export async function scanFinder(db) {
  const definitions = isSqlite(db)
    ? sql`select name, tbl_name as owner, sql as text from sqlite_master where type = 'index'`
    : sql`select indexname as name, tablename as owner, indexdef as text from pg_indexes
        join pg_class on relname = tablename where reltuples > 0`;
  const { rows } = await definitions.execute(db);
  const ofFew = rows.filter(({ text }) => /\swhere\s(?!\(?deleted_at)/i.test(text));
  const partial = new Set(ofFew.map(({ name }) => name));
  // PostgreSQL's plan for an empty table says nothing, so it has only tables with rows here.
  const tables = isSqlite(db)
    ? await db.introspection.getTables()
    : rows.map(({ owner }) => ({ name: owner }));
  const tableOf = new Map([...tables, ...rows].map(({ name, owner }) => [name, owner ?? name]));
  const find = isSqlite(db) ? scansOnSqlite : scansOnPostgres;
  return async (query) => (await find(db, query, partial)).flatMap((name) => tableOf.get(name) ?? []);
}
