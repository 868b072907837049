import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney, isExactAmount, toMajor, toMinor } from './money.ts';

test('rounds half up, whatever binary makes of the amount', () => {
  expect(toMinor(1.005, 'USD')).toBe(101);
  expect(toMinor(59.96999999999999, 'USD')).toBe(5997);
  expect(toMinor(1499.5, 'JPY')).toBe(1500);
});

test('every amount survives the trip through JSON', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e12 }), fc.constantFrom('USD', 'JPY'), (minor, currency) => {
      const major = JSON.parse(JSON.stringify(toMajor(minor, currency)));
      expect(isExactAmount(major, currency)).toBe(true);
      expect(toMinor(major, currency)).toBe(minor);
    }),
    { seed: 21 },
  );
});

test('knows an amount with too many decimals', () => {
  expect(isExactAmount(19.999, 'USD')).toBe(false);
  expect(isExactAmount(19.5, 'JPY')).toBe(false);
});

test("shows the currency's own decimals", () => {
  expect(formatMoney(1299, 'USD')).toBe('$1,299.00');
  expect(formatMoney(3000, 'JPY')).toBe('¥3,000');
});
