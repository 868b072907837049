import type { ReactElement } from 'react';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function When({ at, withTime }: { at: string; withTime?: boolean }): ReactElement {
  return (
    <time dateTime={at} style={{ whiteSpace: 'nowrap' }}>
      {(withTime ? MOMENT : DAY).format(new Date(at))}
    </time>
  );
}

/** A day of the shop's calendar (YYYY-MM-DD), which no time zone may shift. */
export function formatDay(date: string): string {
  return DAY.format(new Date(`${date}T12:00`));
}
