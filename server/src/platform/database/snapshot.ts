import { readerOf } from './reader.ts';
import type { Database, Transaction } from './tables.ts';

/** Runs long reads that must agree with each other: none of them sees what is written meanwhile. */
export function readAtOneMoment<Result>(
  db: Database,
  read: (trx: Transaction) => Promise<Result>,
): Promise<Result> {
  return readerOf(db).transaction().execute(read);
}
