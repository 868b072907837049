import type { Compilable, CompiledQuery, Insertable, Selectable } from 'kysely';
import type { Database, Tables } from './tables.ts';

class Placeholder {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

/** What `build` gets in place of the real values. */
const PLACEHOLDERS = new Proxy({}, { get: (_target, name) => new Placeholder(String(name)) });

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
    const query = byEngine.get(engine) ?? build(db, PLACEHOLDERS as Values).compile();
    byEngine.set(engine, query);
    const parameters = query.parameters.map((each) =>
      each instanceof Placeholder ? values[each.name as keyof Values] : each,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

const inserts = new Map<string, (db: Database, values: object) => Promise<unknown[]>>();

/** Inserts a row by a statement that is built once for each set of columns, and gives the stored row. */
export async function insertRow<Table extends keyof Tables>(
  db: Database,
  table: Table,
  values: Insertable<Tables[Table]>,
): Promise<Selectable<Tables[Table]>> {
  const columns = Object.keys(values);
  const key = `${table} ${columns}`;
  const insert =
    inserts.get(key) ??
    prepared((to, row: Record<string, unknown>) => {
      const placeholders = Object.fromEntries(columns.map((column) => [column, row[column]]));
      return to
        .insertInto(table)
        .values(placeholders as never)
        .returningAll();
    });
  inserts.set(key, insert as (db: Database, values: object) => Promise<unknown[]>);
  return (await insert(db, values))[0] as Selectable<Tables[Table]>;
}
