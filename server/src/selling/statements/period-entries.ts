import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Period } from '@motorcycle-parts/shared/platform/calendar/period-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { Statement } from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import type { SqlBool } from 'kysely';
import { sql } from 'kysely';
import { daysBetween } from '../../platform/calendar/calendar.ts';
import { countOf } from '../../platform/database/count.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { accountDocuments, documentView } from './account-documents.ts';
import { kindOf } from './statement-tables.ts';

type Activity = Pick<Statement, 'opening' | 'entries' | 'leftOut' | 'closing'>;

/**
 * The entries of a period by their days, with a day's invoices and credit notes before its payments. The closing balance
 * is today's less all that came after the period, so the years before it are never listed.
 */
export async function activityOf(
  trx: Transaction,
  userId: number,
  { from, to }: Period,
  { balance, currency }: { balance: number; currency: string },
): Promise<Activity> {
  const documents = accountDocuments(trx, userId);
  const payments = trx.selectFrom('account_payments').where('user_id', '=', userId);
  const { invoiced, paid } = await trx
    .selectNoFrom([
      documents
        .clearSelect()
        .select(sql<number>`sum(account_items.total)`.as('sum'))
        .where('day', '>', to)
        .as('invoiced'),
      payments.select(sql<number>`sum(amount)`.as('sum')).where('day', '>', to).as('paid'),
    ])
    .executeTakeFirstOrThrow();
  const closing = balance - (invoiced ?? 0) + (paid ?? 0);

  const inPeriod = sql<SqlBool>`day between ${from} and ${to}`;
  const documentRows = await documents
    .where(inPeriod)
    .orderBy('day', 'desc')
    .orderBy('invoice_id', 'desc')
    .limit(LIMITS.statementRows)
    .execute();
  const paymentRows = await payments
    .selectAll()
    .select(
      sql<
        number | null
      >`(select id from account_payments as later where later.reverses_id = account_payments.id)`.as(
        'reversal_id',
      ),
    )
    .where(inPeriod)
    .orderBy('day', 'desc')
    .orderBy('id', 'desc')
    .limit(LIMITS.statementRows)
    .execute();
  const newestFirst = [
    ...paymentRows.map((row) => ({
      kind: kindOf(row),
      paymentId: String(row.id),
      tender: row.tender,
      reversed: row.reversal_id !== null,
      date: row.day,
      reference: row.reference,
      amount: -row.amount,
    })),
    ...documentRows.map((row) => ({ kind: row.kind, ...documentView(row), amount: row.total })),
  ].sort((one, other) => daysBetween(one.date, other.date));

  let running = closing;
  const entries = newestFirst.slice(0, LIMITS.statementRows).map((entry) => {
    const after = running;
    running -= entry.amount;
    return { ...entry, amount: toMajor(entry.amount, currency), balance: toMajor(after, currency) };
  });
  const count = (await countOf(documents.where(inPeriod))) + (await countOf(payments.where(inPeriod)));
  return {
    opening: toMajor(running, currency),
    entries: entries.reverse(),
    leftOut: count - entries.length,
    closing: toMajor(closing, currency),
  };
}
