import { isSqlite } from './bulk.ts';
import type { Database, Transaction } from './tables.ts';

/** Runs queries that must agree with each other: none of them sees what is written meanwhile. */
export function readAtOneMoment<Result>(
  db: Database,
  read: (trx: Transaction) => Promise<Result>,
): Promise<Result> {
  return (isSqlite(db) ? db.transaction() : db.transaction().setIsolationLevel('repeatable read')).execute(
    read,
  );
}
