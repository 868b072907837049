import { formatDay, formatTime } from '../../platform/locale/locale.ts';

/** Each is a day in the shop's time zone, or an instant. Both are inclusive. */
export interface SaleDates {
  from: string | null;
  until: string | null;
}

const DAY_LENGTH = 'YYYY-MM-DD'.length;

export function isDay(moment: string): boolean {
  return moment.length === DAY_LENGTH;
}

export function isInOrder({ from, until }: SaleDates): boolean {
  if (!from || !until) return true;
  if (isDay(from) || isDay(until)) return from.slice(0, DAY_LENGTH) <= until.slice(0, DAY_LENGTH);
  return Date.parse(from) <= Date.parse(until);
}

/** An instant is told in UTC, so that the server and a browser write the same text. */
export function formatMoment(moment: string): string {
  if (isDay(moment)) return formatDay(moment);
  return `${formatTime(moment, { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' })} UTC`;
}

/** Such as " from Jan 2, 2030 until Jan 9, 2030", to follow other words. Empty without dates. */
export function describeDates({ from, until }: SaleDates): string {
  return (from ? ` from ${formatMoment(from)}` : '') + (until ? ` until ${formatMoment(until)}` : '');
}
