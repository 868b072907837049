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
