import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import type { AccountPayment } from '@motorcycle-parts/shared/selling/statements/account-payment-schemas';
import type { UserRow } from '../../people/users/user-tables.ts';
import { lockUserByEmail, lockUserEvenIfErased } from '../../people/users/users.ts';
import { daysBetween } from '../../platform/calendar/calendar.ts';
import { shopToday } from '../../platform/calendar/shop-today.ts';
import { countOf } from '../../platform/database/count.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import type { Attempt } from '../../platform/http/idempotency.ts';
import { makeOnce } from '../../platform/http/idempotency.ts';
import { conflict, invalid, notFound } from '../../platform/http/refusal.ts';
import { exactMinor, holdCurrency } from '../../platform/money/currency.ts';
import { creditOf } from '../orders/account-credit.ts';
import { settleAccount } from '../orders/settle-account.ts';
import { HAS_ACCOUNT } from '../trade/standing.ts';
import type { AccountPaymentRow } from './statement-tables.ts';

type NewRow = Omit<AccountPaymentRow, 'id' | 'created_at'>;

/** Money for someone who has never had an account is a slip, such as the wrong address. */
export async function requireAccount(db: Database, user: UserRow): Promise<void> {
  if (!(await countOf(db.selectFrom('users').where('id', '=', user.id).where(HAS_ACCOUNT))))
    throw conflict('no_account', 'This customer has no trade account.');
}

function dayOfPayment(day: string | undefined, today: string): string {
  if (!day) return today;
  if (day > today) throw invalid('day must not be in the future.');
  if (daysBetween(day, today) > LIMITS.paymentDaysBack)
    throw invalid(`day must be within the last ${LIMITS.paymentDaysBack} days.`);
  return day;
}

async function store(trx: Transaction, row: NewRow): Promise<number> {
  const { id } = await trx
    .insertInto('account_payments')
    .values({ ...row, created_at: now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await settleAccount(trx, row.user_id);
  return id;
}

async function requireInCredit(
  trx: Transaction,
  user: UserRow,
  amount: number,
  currency: string,
): Promise<void> {
  const credit = -(await creditOf(trx, user)).balance;
  if (amount <= credit) return;
  throw conflict(
    'not_in_credit',
    credit > 0
      ? `The account is only ${formatMinor(credit, currency)} in credit.`
      : 'The account is not in credit.',
  );
}

/** Records money that came from the customer, or credit that went back to her. Gives the row's id. */
export function recordAccountPayment(
  db: Database,
  email: string,
  payment: AccountPayment & { isPayback: boolean },
  attempt: Attempt,
  actorId: number,
): Promise<number> {
  return db.transaction().execute(async (trx) => {
    const user = await lockUserByEmail(trx, email);
    return makeOnce(trx, 'account-payment', user.id, attempt, async () => {
      await requireAccount(trx, user);
      const currency = await holdCurrency(trx);
      const amount = exactMinor('amount', payment.amount, currency);
      const day = dayOfPayment(payment.day, await shopToday(trx));
      if (payment.isPayback) await requireInCredit(trx, user, amount, currency);
      return store(trx, {
        user_id: user.id,
        amount: payment.isPayback ? -amount : amount,
        tender: payment.tender,
        reference: payment.reference,
        day,
        reverses_id: null,
        actor_id: actorId,
      });
    });
  });
}

/**
 * Cancels a mistake by an opposite row of today, so that a statement that has been sent stays true. Gives that row's id,
 * also if it was there already.
 */
export function reverseAccountPayment(db: Database, id: number, actorId: number): Promise<number> {
  return db.transaction().execute(async (trx) => {
    const payments = trx.selectFrom('account_payments').selectAll();
    const asked = payments.where('id', '=', id);
    const found = await asked.executeTakeFirst();
    if (found) await lockUserEvenIfErased(trx, found.user_id);
    // While the lock was awaited, the row may have gone with the practice orders, or to a merged account.
    const payment = found && (await asked.where('user_id', '=', found.user_id).executeTakeFirst());
    if (!payment) throw notFound('payment');
    if (payment.reverses_id)
      throw conflict('is_reversal', 'A reversal cannot be reversed. Record the payment again.');
    const { user_id, amount, tender, reference } = payment;
    const earlier = await payments.where('reverses_id', '=', id).executeTakeFirst();
    if (earlier) return earlier.id;
    await holdCurrency(trx);
    const day = await shopToday(trx);
    return store(trx, {
      user_id,
      amount: -amount,
      tender,
      reference,
      day,
      reverses_id: id,
      actor_id: actorId,
    });
  });
}
