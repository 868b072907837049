import {
  type Compilable,
  type CompiledQuery,
  type Expression,
  type Insertable,
  type Selectable,
  type SqlBool,
  sql,
  type Updateable,
} from 'kysely';
import { digestOf } from '../digest.ts';
import { isInList, listOf } from './bulk.ts';
import { defer, isPipeline, send } from './pipeline.ts';
import type { Database, Tables, Transaction } from './tables.ts';

class Placeholder {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

function placeholdersFor<Values extends object>(values: Values): Values {
  return Object.fromEntries(Object.keys(values).map((name) => [name, new Placeholder(name)])) as Values;
}

/** PostgreSQL keeps a query's plan under its name. */
type Named<Row> = CompiledQuery<Row> & { name: string };

function named<Row>(query: CompiledQuery<Row>): Named<Row> {
  return { ...query, name: digestOf(query.sql) };
}

type Build<Row, Values> = (db: Database, values: Values) => Compilable<Row>;

function compiledOnce<Row, Values extends object>(
  build: Build<Row, Values>,
): (db: Database, values: Values) => Named<Row> {
  const byEngine = new WeakMap<object, Named<Row>>();
  return (db, values) => {
    const engine = db.getExecutor().adapter;
    const query = byEngine.get(engine) ?? named(build(db, placeholdersFor(values)).compile());
    byEngine.set(engine, query);
    const parameters = query.parameters.map((each) =>
      each instanceof Placeholder ? values[each.name as keyof Values] : each,
    );
    return { ...query, parameters };
  };
}

/**
 * Builds a query's SQL once instead of on every call, which on a busy path costs more than SQLite takes to run it.
 * `build` may only pass its values on to the query: it must not compute with them or branch on them.
 */
export function prepared<Row, Values extends object = object>(
  build: Build<Row, Values>,
): (db: Database, values: Values) => Promise<Row[]> {
  const compile = compiledOnce(build);
  return (db, values) => {
    const query = compile(db, values);
    return isPipeline(db) ? send<Row>(db, query) : db.executeQuery<Row>(query).then(({ rows }) => rows);
  };
}

/**
 * A prepared write whose answer nobody needs. On PostgreSQL it travels with the transaction's next query, or with
 * the commit, and that is what throws if the write fails.
 */
export function preparedWrite<Values extends object>(
  build: Build<unknown, Values>,
): (trx: Transaction, values: Values) => Promise<void> {
  const compile = compiledOnce(build);
  return async (trx, values) => {
    const query = compile(trx, values);
    await (isPipeline(trx) ? defer(trx, query) : trx.executeQuery(query));
  };
}

/**
 * A prepared query for the rows whose column holds one of some ids. A single id has a statement of its own, because
 * PostgreSQL plans a query with a list again on every call.
 */
export function preparedByIds<Row>(
  column: string,
  build: (db: Database, hasId: Expression<SqlBool>) => Compilable<Row>,
): (db: Database, ids: number[]) => Promise<Row[]> {
  const one = prepared((db, { id }: { id: unknown }) => build(db, sql`${sql.ref(column)} = ${id}`));
  const many = prepared((db, { list }: { list: unknown }) => build(db, isInList(db, column, list)));
  return (db, ids) => {
    if (ids.length === 0) return Promise.resolve([]);
    return ids.length === 1 ? one(db, { id: ids[0] }) : many(db, { list: listOf(db, ids) });
  };
}

type Columns = Record<string, unknown>;

/** Keeps a statement for each table and set of columns. */
function byColumns<Statement>(
  make: (table: keyof Tables) => Statement,
): (table: keyof Tables, columns: Columns) => Statement {
  const statements = new Map<string, Statement>();
  return (table, columns) => {
    const key = `${table} ${Object.keys(columns)}`;
    if (!statements.has(key)) statements.set(key, make(table));
    return statements.get(key) as Statement;
  };
}

const insert = byColumns((table) =>
  preparedWrite((db, row: Columns) => db.insertInto(table).values(row as never)),
);

export function insertRow<Table extends keyof Tables>(
  trx: Transaction,
  table: Table,
  values: Insertable<Tables[Table]>,
): Promise<void> {
  return insert(table, values)(trx, values);
}

const insertReturning = byColumns((table) =>
  prepared(
    (db, row: Columns): Compilable<unknown> =>
      db
        .insertInto(table)
        .values(row as never)
        .returningAll(),
  ),
);

/** Gives the row as it was stored. */
export async function insertAndRead<Table extends keyof Tables>(
  db: Database,
  table: Table,
  values: Insertable<Tables[Table]>,
): Promise<Selectable<Tables[Table]>> {
  return (await insertReturning(table, values)(db, values))[0] as Selectable<Tables[Table]>;
}

const updateReturning = byColumns((table) =>
  prepared(
    (db, { id, ...changes }: Columns): Compilable<unknown> =>
      db
        .updateTable(table)
        .set(changes as never)
        .where(sql.ref('id'), '=', id)
        .returningAll(),
  ),
);

/** Changes a row that exists, and gives it as it then is. A column whose value is undefined stays as it was. */
export async function updateAndRead<Table extends keyof Tables>(
  db: Database,
  table: Table,
  id: number,
  changes: Updateable<Tables[Table]>,
): Promise<Selectable<Tables[Table]>> {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const values = { ...Object.fromEntries(given), id };
  return (await updateReturning(table, values)(db, values))[0] as Selectable<Tables[Table]>;
}
