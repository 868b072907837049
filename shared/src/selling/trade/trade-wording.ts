export const TRADE_PAGE = { path: '/trade', label: 'Trade accounts' };

/** Completes "Each invoice is due …". */
export function describeTerms(days: number): string {
  return days === 0 ? 'on its date' : `within ${days} ${days === 1 ? 'day' : 'days'}`;
}
