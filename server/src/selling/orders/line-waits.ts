import { PART_SETTINGS } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import type { Generated, Selectable } from 'kysely';
import { leadDaysOf } from '../../catalogue/parts/part-view.ts';
import { waitingOf } from '../../catalogue/stock/waits.ts';
import { addDays, dayOf } from '../../platform/calendar/calendar.ts';
import { preparedByIds } from '../../platform/database/prepared.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { IS_FIRM } from './find-orders.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** The dates of a firm order's waiting line, as YYYY-MM-DD in the shop's calendar. The order's lock guards a row. */
    promises: {
      id: Generated<number>;
      line_id: number;
      /** The date that the customer was last given. */
      told_on: string;
      /** The best that is known, which may differ by too little to write to her about. */
      expected_on: string;
      /** She has been told that the date has passed, and is owed a new one. */
      overdue: Flag;
    };
  }
}

export type PromisedDates = Omit<Selectable<Tables['promises']>, 'id' | 'line_id'>;

export interface LineWait {
  lineId: number;
  orderId: number;
  partId: number;
  name: string;
  waiting: number;
  /** The wait that the customer agreed to. */
  leadDays: number;
  /** The date that the part would come if it were ordered today. */
  soonest: string;
  /** Null until the order is firm, as parts are bought for no other. */
  dates: PromisedDates | null;
  /** The dates count from today, because none are stored yet. */
  isNew: boolean;
  /** Null until the order is firm, and when its dates have passed. */
  expectedOn: string | null;
}

const selectWaits = preparedByIds('waits.order_id', (db, hasId) =>
  db
    .selectFrom('stock_waits as waits')
    .innerJoin('orders', 'orders.id', 'waits.order_id')
    .innerJoin('order_lines as lines', 'lines.id', 'waits.line_id')
    .innerJoin('parts', 'parts.id', 'waits.part_id')
    .leftJoin('promises', 'promises.line_id', 'waits.line_id')
    .select(['waits.line_id', 'waits.order_id', 'waits.part_id', 'waits.quantity', 'lines.name'])
    .select(['lines.lead_days as agreed_days', 'parts.lead_days', 'parts.supply_days'])
    .select(['told_on', 'expected_on', 'overdue', IS_FIRM.as('is_promised')])
    .where(hasId)
    .orderBy('waits.line_id'),
);

/** The lines of those orders that wait for units, with their dates. */
export async function lineWaitsOf(db: Database, orderIds: number[]): Promise<LineWait[]> {
  // Few orders wait, and asking that costs far less than the join.
  if ((await waitingOf(db, orderIds)).size === 0) return [];
  const rows = await selectWaits(db, orderIds);
  const settings = await readShopSettings(db, { ...PART_SETTINGS, ...CALENDAR_SETTINGS });
  const today = dayOf(new Date(), settings.timeZone);
  return rows.map((row) => {
    const leadDays = row.agreed_days ?? leadDaysOf(row, settings);
    const told = row.told_on ?? addDays(today, leadDays);
    const dates = { told_on: told, expected_on: row.expected_on ?? told, overdue: row.overdue ?? 0 };
    const ahead = [dates.expected_on, told].find((day) => day >= today);
    return {
      lineId: row.line_id,
      orderId: row.order_id,
      partId: row.part_id,
      name: row.name,
      waiting: row.quantity,
      leadDays,
      soonest: addDays(today, leadDaysOf(row, settings)),
      dates: row.is_promised ? dates : null,
      isNew: row.told_on === null,
      expectedOn: row.is_promised && ahead ? ahead : null,
    };
  });
}
