import type { Compilable, CompiledQuery } from 'kysely';
import type { Database } from './tables.ts';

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
    return (await db.executeQuery({ ...query, parameters })).rows;
  };
}
