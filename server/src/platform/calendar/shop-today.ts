import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import type { Database } from '../database/tables.ts';
import { readShopSettings } from '../settings/settings.ts';
import { dayOf } from './calendar.ts';

export async function shopToday(db: Database): Promise<string> {
  return dayOf(new Date(), (await readShopSettings(db, CALENDAR_SETTINGS)).timeZone);
}
