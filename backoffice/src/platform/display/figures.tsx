import { formatDate, formatDateTime } from '@motorcycle-parts/shared/platform/locale/locale';
import { decimalsOf } from '@motorcycle-parts/shared/platform/money/currencies';
import type { ReactElement } from 'react';

export function When({ at, withTime }: { at: string; withTime?: boolean }): ReactElement {
  return (
    <time dateTime={at} style={{ whiteSpace: 'nowrap' }}>
      {withTime ? formatDateTime(at) : formatDate(at)}
    </time>
  );
}

/** An amount as an input holds it: with the currency's decimals, and no symbol or commas. */
export function amountText(amount: number | null, currency: string): string {
  return amount?.toFixed(decimalsOf(currency)) ?? '';
}
