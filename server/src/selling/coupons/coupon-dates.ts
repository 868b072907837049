import { isDay } from '@motorcycle-parts/shared/catalogue/prices/sale-dates';
import { type Expression, type SqlBool, sql } from 'kysely';
import { dayOf } from '../../platform/calendar/calendar.ts';
import { now } from '../../platform/database/values.ts';

// A coupon begins and ends on a day in the shop's time zone or, if a program said so, at an instant in UTC.

export function storedBound(bound: string | null | undefined): string | null | undefined {
  return bound && !isDay(bound) ? new Date(bound).toISOString() : bound;
}

export function dayOfBound(bound: string, timeZone: string): string {
  return isDay(bound) ? bound : dayOf(new Date(bound), timeZone);
}

/** The present, in the form that compares with this bound. */
export function presentFor(bound: string, today: string): string {
  return isDay(bound) ? today : now();
}

/** Whether the column is empty, or compares so with the present. */
export function boundHolds(
  column: string,
  comparison: '<=' | '>=',
  { today, time }: Present,
): Expression<SqlBool> {
  const bound = sql.ref(column);
  const present = sql`case when ${bound} like '%Z' then ${time} else ${today} end`;
  return sql`(${bound} is null or ${bound} ${sql.raw(comparison)} ${present})`;
}

export interface Present {
  today: string;
  time: string;
}
