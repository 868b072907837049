import { describeWait } from '../../catalogue/parts/wait-words.ts';
import { formatDay } from '../../platform/locale/locale.ts';
import type { SalesQuoteLine, SalesQuoteSummary } from './sales-quote-schemas.ts';

/** Follows the quote's number or its badge. */
export function describeState({ state, lastDay, order }: SalesQuoteSummary): string {
  if (state === 'open') return `valid through ${formatDay(lastDay)}`;
  if (state === 'expired') return `was valid through ${formatDay(lastDay)}`;
  return order ? `order #${order.number}` : '';
}

export function describeLineWait({ quantity, waiting, leadDays }: SalesQuoteLine): string {
  return describeWait({ ready: quantity - waiting, waiting, leadDays }, 'held');
}
