import { decimalsOf } from '@motorcycle-parts/shared/platform/money/currencies';
import { isExactAmount, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { MONEY_SETTINGS } from '@motorcycle-parts/shared/platform/money/money-settings';
import { prepared } from '../database/prepared.ts';
import type { Database, Transaction } from '../database/tables.ts';
import { invalid } from '../http/refusal.ts';
import { readShopSettings } from '../settings/settings.ts';

/** An amount from a request, in minor units. One that the currency cannot express is refused, not rounded. */
export function exactMinor(field: string, major: number, currency: string): number {
  if (isExactAmount(major, currency)) return toMinor(major, currency);
  const decimals = decimalsOf(currency);
  throw invalid(`${field} must have ${decimals ? `at most ${decimals}` : 'no'} decimals in ${currency}.`);
}

export async function shopCurrency(db: Database): Promise<string> {
  return (await readShopSettings(db, MONEY_SETTINGS)).currency;
}

// A payment must not be stored while the currency changes. So payments take a shared lock, and a change of
// currency an exclusive one, on a row that every shop has: the milestone `created`. `lockCatalogue` locks the same
// row FOR NO KEY UPDATE, which does not block FOR KEY SHARE, so an import never holds up a payment.

const shareLock = prepared((db) =>
  db.selectFrom('milestones').select('name').where('name', '=', 'created').forKeyShare(),
);

/** The shop's currency, which cannot change until the transaction ends. Take it before locking any part. */
export async function holdCurrency(trx: Transaction): Promise<string> {
  const [, currency] = await Promise.all([shareLock(trx, {}), shopCurrency(trx)]);
  return currency;
}

/** Waits for the payments that are being stored, and keeps others out. */
export async function lockCurrency(trx: Transaction): Promise<void> {
  await trx.selectFrom('milestones').select('name').where('name', '=', 'created').forUpdate().execute();
}
