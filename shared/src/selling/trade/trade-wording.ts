import { counted } from '../../platform/locale/locale.ts';
export const TRADE_PAGE = { path: '/trade', label: 'Trade accounts' };

/** Completes "Each invoice is due …". */
export function describeTerms(days: number): string {
  return days === 0 ? 'on its date' : `within ${counted(days, 'day')}`;
}
