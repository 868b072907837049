import { expect, test } from 'vitest';
import { describeRange, quantityProblem, sellableRange, whySoldOut } from './sellable-range.ts';

test.each([
  [0, 11, 'strict', 'Order from 1 to 10'],
  [5, 20, 'strict', 'Order from 6 to 19'],
  [5, 7, 'strict', 'Order exactly 6'],
  [0, 1, 'strict', 'Sold out'],
  [5, 6, 'strict', 'Sold out'],
  [0, 1, 'inclusive', 'Order exactly 1'],
  [5, 20, 'inclusive', 'Order from 5 to 20'],
  [0, 0, 'inclusive', 'Sold out'],
])('minqty %i and maxqty %i, %s: %s', (minqty, maxqty, limits, expected) => {
  expect(describeRange(sellableRange({ minqty, maxqty }, limits))).toBe(expected);
});

test('names the end that a quantity breaks', () => {
  const range = sellableRange({ minqty: 5, maxqty: 20 }, 'strict');
  expect([5, 6, 19, 20].map((quantity) => quantityProblem(quantity, range))).toEqual([
    'tooLow',
    null,
    null,
    'tooHigh',
  ]);
});

test.each([
  [0, 1, 'strict', 'The shop keeps the last one back.'],
  [5, 6, 'strict', 'The smallest order is 6, and the shop keeps the last one back.'],
  [5, 5, 'strict', 'The smallest order is 6, and too few are left.'],
  [4, 1, 'inclusive', 'The smallest order is 4, and too few are left.'],
  [0, 0, 'strict', undefined],
  [0, 1, 'inclusive', undefined],
])('minqty %i and maxqty %i, %s, is sold out because: %s', (minqty, maxqty, limits, expected) => {
  expect(whySoldOut({ maxqty, sellable: sellableRange({ minqty, maxqty }, limits) })).toBe(expected);
});
