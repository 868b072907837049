import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import type { Period } from '@motorcycle-parts/shared/platform/calendar/period-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { MONEY_SETTINGS } from '@motorcycle-parts/shared/platform/money/money-settings';
import { ORDER_SETTINGS } from '@motorcycle-parts/shared/selling/orders/order-settings';
import type {
  Statement,
  StatementPeriod,
} from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import {
  howToPayAccount,
  STATEMENT_SETTINGS,
} from '@motorcycle-parts/shared/selling/statements/statement-settings';
import type { SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { UserRow } from '../../people/users/user-tables.ts';
import { requireUserByEmail } from '../../people/users/users.ts';
import { addDays, dayOf, daysBetween } from '../../platform/calendar/calendar.ts';
import { readAtOneMoment } from '../../platform/database/snapshot.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { creditOf } from '../orders/account-credit.ts';
import { accountDocuments, documentView } from './account-documents.ts';
import { agesView, daysOverdue, overdueSums } from './ages.ts';
import { activityOf } from './period-entries.ts';
import { lastMailedOn } from './statement-tables.ts';

const SETTINGS = { ...MONEY_SETTINGS, ...CALENDAR_SETTINGS, ...ORDER_SETTINGS, ...STATEMENT_SETTINGS };

/** By default it holds the whole of last month, so that a statement that is sent on the first is not empty. */
function periodOf({ from, to }: StatementPeriod, today: string): Period {
  const end = to && to < today ? to : today;
  const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;
  const lastMonth = end < '0000-02' ? end : addDays(firstOfMonth(end), -1);
  const start = from ?? firstOfMonth(lastMonth);
  return { from: start, to: daysBetween(start, end) < 0 ? start : end };
}

/** Its figures agree if the transaction reads one moment, or holds the user's lock. */
export async function statementIn(
  trx: Transaction,
  user: UserRow,
  asked: StatementPeriod,
): Promise<Statement> {
  const { currency, timeZone, ...instructions } = await readShopSettings(trx, SETTINGS);
  const major = (minor: number): number => toMajor(minor, currency);
  const today = dayOf(new Date(), timeZone);
  const period = periodOf(asked, today);
  const { balance, onOrder, available } = await creditOf(trx, user);
  const unsettled = sql<SqlBool>`open > 0`;
  const open = await accountDocuments(trx, user.id)
    .where(unsettled)
    .orderBy('invoice_id')
    .limit(LIMITS.statementRows)
    .execute();
  const { count, total, ...late } = await trx
    .selectFrom('account_items')
    .select(overdueSums(today))
    .select([sql<number>`count(*)`.as('count'), sql<number>`coalesce(sum(open), 0)`.as('total')])
    .where('user_id', '=', user.id)
    .where(unsettled)
    .executeTakeFirstOrThrow();
  return {
    userId: String(user.id),
    name: user.name,
    email: user.email,
    company: user.company,
    currency,
    date: today,
    balance: major(balance),
    ...agesView(balance, late, currency),
    creditLimit: major(user.credit_limit),
    onOrder: major(onOrder),
    available: major(available),
    termsDays: user.terms_days,
    stopped: Boolean(user.account_stopped),
    open: open.map((row) => ({
      ...documentView(row),
      dueOn: row.due_on,
      daysOverdue: daysOverdue(row.due_on, today),
      total: major(row.total),
      open: major(row.open),
    })),
    openCount: count,
    openTotal: major(total),
    ...period,
    ...(await activityOf(trx, user.id, period, { balance, currency })),
    howToPay: howToPayAccount(instructions),
    remindedOn: await lastMailedOn(trx, user.id, 'reminder'),
  };
}

export function readStatement(db: Database, email: string, period: StatementPeriod): Promise<Statement> {
  return readAtOneMoment(db, async (trx) => statementIn(trx, await requireUserByEmail(trx, email), period));
}
