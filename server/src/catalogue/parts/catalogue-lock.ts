import type { Transaction } from '../../platform/database/tables.ts';

/**
 * Makes changes to the settings and the catalogue wait for each other, so that a price is never stored in
 * the units of a currency that is being replaced. Take it before any other lock.
 */
export async function lockCatalogue(trx: Transaction): Promise<void> {
  await trx.selectFrom('milestones').select('name').where('name', '=', 'created').forNoKeyUpdate().execute();
}
