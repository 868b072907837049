import { preparedByIds } from '../../platform/database/prepared.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import type { PartRow } from './part-tables.ts';

/**
 * Makes changes to the settings and the catalogue wait for each other, so that a price is never stored in
 * the units of a currency that is being replaced. Take it before any other lock.
 */
export async function lockCatalogue(trx: Transaction): Promise<void> {
  await trx.selectFrom('milestones').select('name').where('name', '=', 'created').forNoKeyUpdate().execute();
}

/** Does the work in a transaction that holds the catalogue's lock. */
export function withCatalogue<Result>(
  db: Database,
  work: (trx: Transaction) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    await lockCatalogue(trx);
    return work(trx);
  });
}

const selectLocked = preparedByIds('id', (db, hasId) =>
  db.selectFrom('parts').selectAll().where(hasId).orderBy('id').forNoKeyUpdate(),
);

/** Locks the parts and reads them. It goes in id order, so that two orders for the same parts cannot deadlock. */
export async function lockParts(trx: Transaction, ids: number[] | 'all'): Promise<Map<number, PartRow>> {
  const rows = await (ids === 'all'
    ? trx.selectFrom('parts').selectAll().orderBy('id').forNoKeyUpdate().execute()
    : selectLocked(trx, ids));
  return new Map(rows.map((row) => [row.id, row]));
}
