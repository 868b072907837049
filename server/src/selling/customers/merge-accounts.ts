import { moveGarage } from '../../catalogue/garage/garage.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import { updateUser } from '../../people/users/users.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { settleAccount } from '../orders/settle-account.ts';
import { applicationOf } from '../trade/applications.ts';
import { NO_TERMS } from '../trade/set-terms.ts';

/** The tables whose rows go with their customer. */
const HER_TABLES = [
  'account_items',
  'account_payments',
  'customer_notes',
  'sales_quotes',
  'statement_mails',
  'saved_lists',
  'enquiries',
] as const;

const TERMS = [
  'trade',
  'price_group_id',
  'credit_limit',
  'terms_days',
  'company',
  'vat_number',
  'vat_checked',
  'billing_address',
  'shows_net',
] as const;

/** She keeps one: that of the account whose terms count or, without terms, her own before the earlier one. */
async function mergeApplications(trx: Transaction, from: UserRow, to: UserRow): Promise<void> {
  const keepsOwn = to.trade || (!from.trade && (await applicationOf(trx, to.id)));
  await trx
    .deleteFrom('trade_applications')
    .where('user_id', '=', keepsOwn ? from.id : to.id)
    .execute();
  await trx
    .updateTable('trade_applications')
    .set({ user_id: to.id })
    .where('user_id', '=', from.id)
    .execute();
}

/**
 * Follows two locked accounts that have turned out to be one person's, and whose orders have moved. What she owes
 * goes with her orders. If both have trade terms, those of the account that stays count, but a stop on either does.
 */
export async function followMergedAccounts(trx: Transaction, from: UserRow, to: UserRow): Promise<void> {
  for (const table of HER_TABLES)
    await trx.updateTable(table).set({ user_id: to.id }).where('user_id', '=', from.id).execute();

  await mergeApplications(trx, from, to);
  await moveGarage(trx, from.id, to.id);

  const terms =
    from.trade && !to.trade ? Object.fromEntries(TERMS.map((column) => [column, from[column]])) : {};
  await updateUser(trx, to, {
    ...terms,
    account_stopped: from.account_stopped || to.account_stopped,
    erasure_asked_at: to.erasure_asked_at ?? from.erasure_asked_at,
  });
  await updateUser(trx, from, { ...NO_TERMS, account_stopped: 0, shows_net: 0, erasure_asked_at: null });
  await settleAccount(trx, to.id);
}
