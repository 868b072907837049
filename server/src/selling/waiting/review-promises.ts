import { sql } from 'kysely';
import { addDays } from '../../platform/calendar/calendar.ts';
import { shopToday } from '../../platform/calendar/shop-today.ts';
import { insertRows } from '../../platform/database/bulk.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { lineWaitsOf, type PromisedDates } from '../orders/line-waits.ts';
import { recordEvent } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { dueDates } from './due-dates.ts';

/** The customer was told "about", and a purchase order is seldom sent on the day that she pays. */
const SLACK_DAYS = 2;

interface Review {
  dates: PromisedDates;
  isDelay: boolean;
}

/** `day` is when the units are known to come, if that is known. */
function review(dates: PromisedDates, day: string | undefined, today: string): Review {
  if (day && day >= today) {
    const isDelay = Boolean(dates.overdue) || day > addDays(dates.told_on, SLACK_DAYS);
    return { dates: { told_on: isDelay ? day : dates.told_on, expected_on: day, overdue: 0 }, isDelay };
  }
  const isDelay = !dates.overdue && dates.told_on < today && dates.expected_on < today;
  return { dates: isDelay ? { ...dates, overdue: 1 } : dates, isDelay };
}

/**
 * Brings the dates of the locked orders' waiting lines up to date, and tells each order's customer of any delay.
 * `changedParts` are those whose purchases have just changed.
 */
export async function reviewPromises(
  trx: Transaction,
  orders: OrderRow[],
  changedParts = new Set<number>(),
): Promise<void> {
  const waits = await lineWaitsOf(
    trx,
    orders.map(({ id }) => id),
  );
  const due = await dueDates(trx, [...new Set(waits.map(({ partId }) => partId))]);
  const today = await shopToday(trx);

  const reviewed = waits.flatMap((wait) => {
    const { dates, soonest, isNew, partId } = wait;
    if (!dates) return [];
    // Units that are not on order must be ordered anew. Only news counts so, or their date would slip every day.
    const ifOrdered = [soonest, dates.told_on].sort().at(-1);
    const day = due.get(wait.lineId) ?? (isNew || changedParts.has(partId) ? ifOrdered : undefined);
    return { ...wait, ...review(dates, day, today) };
  });
  await insertRows(
    trx,
    'promises',
    reviewed.map(({ lineId, dates }) => ({ line_id: lineId, ...dates })),
    sql`(line_id) do update set told_on = excluded.told_on, expected_on = excluded.expected_on, overdue = excluded.overdue`,
  );

  for (const order of orders) {
    const lines = reviewed
      .filter(({ orderId, isDelay }) => isDelay && orderId === order.id)
      .map(({ name, waiting, dates }) => ({
        name,
        quantity: waiting,
        on: dates.overdue ? null : dates.told_on,
      }));
    if (lines.length > 0)
      await recordEvent(trx, order, { type: 'order.delayed', actorId: null, data: { lines } });
  }
}
