/** When an unpaid order expires, by the shop's clock, so that its page and its mail say the same anywhere. */
export function payBy(expiresAt: string, timeZone: string): string {
  return formatIn(timeZone).format(new Date(expiresAt));
}

const formats = new Map<string, Intl.DateTimeFormat>();

function formatIn(timeZone: string): Intl.DateTimeFormat {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: 'short',
      day: 'numeric',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
      timeZoneName: 'short',
    });
  formats.set(timeZone, format);
  return format;
}
