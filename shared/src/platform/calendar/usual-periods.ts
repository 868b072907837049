import type { Period } from './period-schemas.ts';

/** The periods that an accountant asks for, by the shop's own calendar. */
export function usualPeriods(now: Date, timeZone: string): Record<string, Period> {
  const part = (unit: 'year' | 'month'): number =>
    Number(now.toLocaleString('en', { timeZone, [unit]: 'numeric' }));
  const year = part('year');
  const month = part('month') - 1;
  const day = (inMonth: number, date: number): string =>
    new Date(Date.UTC(year, inMonth, date)).toISOString().slice(0, 10);
  const months = (first: number, count: number): Period => ({
    from: day(first, 1),
    to: day(first + count, 0),
  });
  return {
    'This month': months(month, 1),
    'Last month': months(month - 1, 1),
    'Last quarter': months(month - (month % 3) - 3, 3),
    'This year': months(0, 12),
    'Last year': months(-12, 12),
  };
}
