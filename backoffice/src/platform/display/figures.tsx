import { decimalsOf } from '@motorcycle-parts/shared/platform/money/currencies';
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

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** An amount as an input holds it: with the currency's decimals, and no symbol or commas. */
export function amountText(amount: number | null, currency: string): string {
  return amount?.toFixed(decimalsOf(currency)) ?? '';
}
