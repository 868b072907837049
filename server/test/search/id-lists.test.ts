import { expect, test } from 'vitest';
import { sortBy } from '../../src/catalogue/search/id-lists.ts';

test.each([
  [300, 5],
  [300, 2 ** 40],
  [70_000, 60_000],
  [70_000, 2 ** 31],
])('%i parts with keys that span %i are sorted, and equal ones stay in their order', (length, span) => {
  const ids = Uint32Array.from({ length }, (_, id) => id);
  const keyOf = (id) => (((id % 9000) * 2_654_435_761) % span) - 3;
  expect(sortBy(ids, keyOf).join()).toBe([...ids].sort((a, b) => keyOf(a) - keyOf(b)).join());
});
