import { expect, test } from 'vitest';
import { usualPeriods } from './usual-periods.ts';

test("periods follow the shop's calendar across a new year", () => {
  expect(usualPeriods(new Date('2027-12-31T23:30Z'), 'Europe/Amsterdam')).toEqual({
    'This month': { from: '2028-01-01', to: '2028-01-31' },
    'Last month': { from: '2027-12-01', to: '2027-12-31' },
    'Last quarter': { from: '2027-10-01', to: '2027-12-31' },
    'This year': { from: '2028-01-01', to: '2028-12-31' },
    'Last year': { from: '2027-01-01', to: '2027-12-31' },
  });
});
