import { createHash } from 'node:crypto';
import type { Compilable, CompiledQuery, Insertable, Selectable } from 'kysely';
import type { Database, Tables } from './tables.ts';

class Placeholder {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

function placeholdersFor<Values extends object>(values: Values): Values {
  return Object.fromEntries(Object.keys(values).map((name) => [name, new Placeholder(name)])) as Values;
}

const names = new Map<string, string>();

/** The name under which PostgreSQL keeps a prepared query's plan. Other queries have none. */
export function statementName(text: string): string | undefined {
  return names.get(text);
}

function named<Row>(query: CompiledQuery<Row>): CompiledQuery<Row> {
  if (!names.has(query.sql)) names.set(query.sql, createHash('sha256').update(query.sql).digest('base64url'));
  return query;
}

/**
 * Builds a query's SQL once instead of on every call, which on a busy path costs more than SQLite takes to run it.
 * `build` may only pass its values on to the query: it must not compute with them or branch on them.
 */
export function prepared<Row, Values extends object = object>(
  build: (db: Database, values: Values) => Compilable<Row>,
): (db: Database, values: Values) => Promise<Row[]> {
  const byEngine = new WeakMap<object, CompiledQuery<Row>>();
  return async (db, values) => {
    const engine = db.getExecutor().adapter;
    const query = byEngine.get(engine) ?? named(build(db, placeholdersFor(values)).compile());
    byEngine.set(engine, query);
    const parameters = query.parameters.map((each) =>
      each instanceof Placeholder ? values[each.name as keyof Values] : each,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

type Insert = (db: Database, values: Record<string, unknown>) => Promise<unknown[]>;

const inserts = new Map<string, Insert>();

/** A statement that is built once for each set of columns. */
function insertOf(table: keyof Tables, columns: string[], returning: boolean): Insert {
  const key = `${table} ${columns} ${returning}`;
  const insert: Insert =
    inserts.get(key) ??
    prepared((db, row: Record<string, unknown>): Compilable<unknown> => {
      const query = db.insertInto(table).values(row as never);
      return returning ? query.returningAll() : query;
    });
  inserts.set(key, insert);
  return insert;
}

export async function insertRow<Table extends keyof Tables>(
  db: Database,
  table: Table,
  values: Insertable<Tables[Table]>,
): Promise<void> {
  await insertOf(table, Object.keys(values), false)(db, values);
}

/** Gives the row as it was stored. */
export async function insertAndRead<Table extends keyof Tables>(
  db: Database,
  table: Table,
  values: Insertable<Tables[Table]>,
): Promise<Selectable<Tables[Table]>> {
  return (await insertOf(table, Object.keys(values), true)(db, values))[0] as Selectable<Tables[Table]>;
}
