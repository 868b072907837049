import { prepared } from '../database/prepared.ts';
import type { Database, Transaction } from '../database/tables.ts';
import { lockCatalogue } from '../settings/catalogue-lock.ts';

// Every change to a part, other than to its stock, stamps it with a new revision. Each instance's search
// index follows these stamps. The lock makes them commit in order, so that none can be missed.

const selectLatest = prepared((db) =>
  db.selectFrom('parts').select(({ fn }) => fn.max('revision').as('revision')),
);

export async function latestRevision(db: Database): Promise<number> {
  return (await selectLatest(db, {}))[0]?.revision ?? 0;
}

export async function nextRevision(trx: Transaction): Promise<number> {
  await lockCatalogue(trx);
  return (await latestRevision(trx)) + 1;
}
