import { line } from '../api/fields.ts';
import { LIMITS } from '../api/limits.ts';
import { setting } from '../settings/setting.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const timeZone = line(LIMITS.label).refine(isTimeZone, 'must be a time zone, such as Europe/Amsterdam');

export const CALENDAR_SETTINGS = { timeZone: setting(timeZone, 'UTC', { published: true }) };
