import { expect, test } from 'vitest';
import { inSizeOrder } from './option-order.ts';

const ordered = (labels) =>
  inSizeOrder(labels.map((optionLabel) => ({ optionLabel }))).map(({ optionLabel }) => optionLabel);

test.each([
  ['3XS', 'XXS', 'XS', 'S', 'M', 'L', 'XL', '2XL', 'XXXL', '4XL'],
  ['Extra Small', 'small', 'Medium', 'Large', 'X-Large', 'XX Large', '3X-Large'],
  ['SM', 'MD', 'LG', 'XL'],
  ['XS/S', 'S/M', 'L/XL'],
  ['XS (53-54 cm)', 'S (55-56 cm)', 'L (59-60 cm)'],
  ["Men's S", "Men's M", "Men's XL"],
  ['EU 9', 'EU 9,5', 'EU 10', 'EU 10.25', 'EU 10.5', 'EU 41'],
  ['9', '9 1/2', '10'],
  ['3/8"', '1/2"', '7/8"', '1"', '1 1/8"'],
  ['250 ml', '0.5 L', '1L', '4 l'],
  ['90/90-21', '120/70-17', '120/80-17', '180/55-17'],
  ['5W-40', '10W-30', '10W-40'],
  ['9T', '14T', '102T'],
])('%s comes first, then %s', (...labels) => {
  expect(ordered(labels.toReversed())).toEqual(labels);
});

test('each colour keeps its sizes together, and options without sizes keep their order', () => {
  expect(ordered(['White, L', 'Black, XL', 'White, XS', 'Black, M'])).toEqual([
    'White, XS',
    'White, L',
    'Black, M',
    'Black, XL',
  ]);
  expect(ordered(['L / Red', 'M / Blue', 'S / Red'])).toEqual(['S / Red', 'L / Red', 'M / Blue']);
  for (const labels of [
    ['Soft', 'Medium', 'Hard'],
    ['Rear', 'Front'],
    ['Silver', 'Lime', 'Smoke'],
  ])
    expect(ordered(labels)).toEqual(labels);
});
