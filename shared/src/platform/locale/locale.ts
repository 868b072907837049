// A process serves one shop, so the locale is kept here rather than passed to every amount and date. A page of the
// storefront carries it in its markup. The server and the back office set it from the settings.
let locale = globalThis.document?.documentElement.dataset.locale ?? 'en';

const numbers = new Map<string, Intl.NumberFormat>();
const dates = new Map<string, Intl.DateTimeFormat>();

export function setLocale(chosen: string): void {
  if (chosen === locale) return;
  locale = chosen;
  numbers.clear();
  dates.clear();
}

/** Making a format takes far longer than using one, so each is kept under its `key`. */
export function numberFormat(key: string, options: () => Intl.NumberFormatOptions): Intl.NumberFormat {
  const format = numbers.get(key) ?? new Intl.NumberFormat(locale, options());
  numbers.set(key, format);
  return format;
}

export function formatTime(time: string, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(options);
  const format = dates.get(key) ?? new Intl.DateTimeFormat(locale, options);
  dates.set(key, format);
  return format.format(new Date(time));
}

/** A count, a rate or any other number that is not money. */
export function formatCount(count: number): string {
  return numberFormat('', () => ({ maximumFractionDigits: 4 })).format(count);
}

/** Such as "1 part" or "1,200 parts". */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatDate(timestamp: string): string {
  return formatTime(timestamp, { dateStyle: 'medium' });
}

export function formatDateTime(timestamp: string): string {
  return formatTime(timestamp, { dateStyle: 'medium', timeStyle: 'short' });
}

/** To the second and with its zone, for a time that may have to be proven. */
export function formatMoment(timestamp: string, timeZone: string | undefined): string {
  return formatTime(timestamp, { dateStyle: 'long', timeStyle: 'long', timeZone });
}

/** A calendar day, YYYY-MM-DD, which is the same day wherever it is read. */
export function formatDay(day: string): string {
  return formatDate(`${day}T12:00`);
}
