const FORMAT = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

export function formatDate(timestamp: string): string {
  return FORMAT.format(new Date(timestamp));
}
