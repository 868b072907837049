import type { Transaction } from '../database/tables.ts';
import { readSettings } from './settings.ts';

// These lock the catalogue's row, in two modes that wait for each other. `holdCurrency` does not wait for
// `lockCatalogue`, so an import never holds up a payment.

/** The shop's currency, which cannot change until the transaction ends. Take it before locking any part. */
export async function holdCurrency(trx: Transaction): Promise<string> {
  await trx.selectFrom('milestones').select('name').where('name', '=', 'created').forKeyShare().execute();
  return (await readSettings(trx)).currency;
}

/** Waits for the payments that are being stored, and keeps others out. */
export async function lockCurrency(trx: Transaction): Promise<void> {
  await trx.selectFrom('milestones').select('name').where('name', '=', 'created').forUpdate().execute();
}
