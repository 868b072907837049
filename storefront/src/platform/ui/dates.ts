const FORMAT = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });
const WITH_TIME = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export function formatDate(timestamp: string): string {
  return FORMAT.format(new Date(timestamp));
}

export function formatDateTime(timestamp: string): string {
  return WITH_TIME.format(new Date(timestamp));
}

/** A calendar day, YYYY-MM-DD, which is the same day wherever it is read. */
export function formatDay(day: string): string {
  return formatDate(`${day}T12:00`);
}
