import type { Database } from './tables.ts';

/** Something that a process keeps for each open database. It is made on first use. */
export function perDatabase<Value>(make: () => Value): (db: Database) => Value {
  const values = new WeakMap<Database, Value>();
  return (db) => {
    if (!values.has(db)) values.set(db, make());
    return values.get(db) as Value;
  };
}
