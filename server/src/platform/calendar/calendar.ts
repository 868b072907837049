import { LRUCache } from 'lru-cache';
import { DAY, MINUTE } from '../database/values.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

/** The date, as YYYY-MM-DD, that the shop's wall calendar shows at that time. */
export function dayOf(time: Date, timeZone: string): string {
  // Swedish writes dates in ISO order.
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' });
  formats.set(timeZone, format);
  return format.format(time);
}

export function addDays(day: string, days: number): string {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY;
}

/** An import or a bulk change asks for the same few days for thousands of parts. */
const dayStarts = new LRUCache<string, number>({ max: 1000 });

function findStart(day: string, timeZone: string): number {
  // Midnight may be skipped or repeated when the clocks change, so the first minute of the day is found by halving.
  let [before, within] = [Date.parse(day) - DAY, Date.parse(day) + DAY];
  while (within - before > MINUTE) {
    const middle = before + Math.floor((within - before) / MINUTE / 2) * MINUTE;
    if (dayOf(new Date(middle), timeZone) < day) before = middle;
    else within = middle;
  }
  return within;
}

/** The first instant at which the shop's wall calendar shows that day. */
export function startOfDay(day: string, timeZone: string): Date {
  const key = `${day} ${timeZone}`;
  const start = dayStarts.get(key) ?? findStart(day, timeZone);
  dayStarts.set(key, start);
  return new Date(start);
}
