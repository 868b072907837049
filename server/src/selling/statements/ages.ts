import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { Statement } from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import type { AliasedRawBuilder, RawBuilder } from 'kysely';
import { sql } from 'kysely';
import { addDays, daysBetween } from '../../platform/calendar/calendar.ts';

export interface Overdue {
  upTo30: number;
  upTo60: number;
  upTo90: number;
  over90: number;
}

/** For the `select` of a query of `account_items`: what is overdue at each age. */
export function overdueSums(today: string): AliasedRawBuilder<number, keyof Overdue>[] {
  const ago = (days: number): string => addDays(today, -days);
  const dueBetween = (first: string, end: string): RawBuilder<number> =>
    sql`coalesce(sum(case when due_on >= ${first} and due_on < ${end} then open else 0 end), 0)`;
  return [
    dueBetween(ago(30), today).as('upTo30'),
    dueBetween(ago(60), ago(30)).as('upTo60'),
    dueBetween(ago(90), ago(60)).as('upTo90'),
    dueBetween('', ago(90)).as('over90'),
  ];
}

/** The ages add up to what is owed, because all of it that is not overdue counts as not yet due. */
export function agesView(
  balance: number,
  late: Overdue,
  currency: string,
): Pick<Statement, 'overdue' | 'ages'> {
  const major = (minor: number): number => toMajor(minor, currency);
  const { upTo30, upTo60, upTo90, over90 } = late;
  const overdue = upTo30 + upTo60 + upTo90 + over90;
  return {
    overdue: major(overdue),
    ages: {
      notDue: major(Math.max(balance, 0) - overdue),
      upTo30: major(upTo30),
      upTo60: major(upTo60),
      upTo90: major(upTo90),
      over90: major(over90),
    },
  };
}

export function daysOverdue(dueOn: string, today: string): number {
  return Math.max(daysBetween(dueOn, today), 0);
}
