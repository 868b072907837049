import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { type Expression, sql } from 'kysely';
import type { UserRow } from '../../people/users/user-tables.ts';
import { lockUser } from '../../people/users/users.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { holdCurrency } from '../../platform/money/currency.ts';
import type { OrderRow } from './order-tables.ts';

export interface Credit {
  /** Invoices less credit notes and payments. Below 0 the customer is in credit. */
  balance: number;
  /** What open orders on account have yet to be invoiced for. */
  onOrder: number;
  /** What the limit leaves for more orders. */
  available: number;
}

function total(amount: Expression<unknown>, rows: Expression<unknown>): Expression<number> {
  return sql`(select cast(coalesce(sum(${amount}), 0) as bigint) from ${rows})`;
}

/** It is one statement, so its figures agree even without the user's lock. */
export async function creditOf(db: Database, user: Pick<UserRow, 'id' | 'credit_limit'>): Promise<Credit> {
  const orders = sql`orders where user_id = ${user.id} and on_account = 1 and fulfilment_status <> 'cancelled'`;
  const { ordered, invoiced, paid } = await db
    .selectNoFrom((row) => [
      row.parens(total(sql`grand_total - credited_total`, orders)).as('ordered'),
      row.parens(total(sql`total`, sql`account_items where user_id = ${user.id}`)).as('invoiced'),
      row.parens(total(sql`amount`, sql`account_payments where user_id = ${user.id}`)).as('paid'),
    ])
    .executeTakeFirstOrThrow();
  return {
    balance: invoiced - paid,
    onOrder: ordered - invoiced,
    available: Math.max(user.credit_limit - ordered + paid, 0),
  };
}

function requireOpenAccount(user: UserRow | undefined): UserRow {
  if (!user?.trade || user.credit_limit === 0)
    throw conflict('no_account', 'Paying on account needs a trade account with a credit limit.');
  if (user.account_stopped || user.blocked)
    throw conflict('account_stopped', 'This account is stopped, so nothing more can be put on it.');
  return user;
}

/** Refuses to put that much more on the account, unless it has room. Only the user's lock makes the answer last. */
export async function requireCredit(
  db: Database,
  { user_id, currency }: Pick<OrderRow, 'user_id' | 'currency'>,
  more: number,
): Promise<void> {
  const user = await db.selectFrom('users').selectAll().where('id', '=', user_id).executeTakeFirst();
  const { available } = await creditOf(db, requireOpenAccount(user));
  if (more <= available) return;
  throw conflict(
    'over_credit_limit',
    `That is ${formatMinor(more, currency)} on account, and the credit limit leaves ${formatMinor(available, currency)}.`,
  );
}

/** The locks that a new order on account needs before those of its parts. Like a payment, it fixes the currency. */
export async function holdAccount(trx: Transaction, userId: number | null): Promise<void> {
  requireOpenAccount(userId === null ? undefined : await lockUser(trx, userId));
  await holdCurrency(trx);
}
