import { expect, test } from 'vitest';
import { money, quantity } from './validators.ts';

test.each(['0', '19.99', ' 5 ', '.5', '100'])('%j is a price', (text) => {
  expect(money('USD', 100)(text)).toBeUndefined();
});

test.each(['12,50', '1,299', '19.999', '-1', '1e2', '0x10', '$5', '100.01'])('%j is not a price', (text) => {
  expect(money('USD', 100)(text)).toMatch(/^Enter/);
});

test('yen have no decimals', () => {
  expect(money('JPY', 10_000)('1500.5')).toBe('Enter an amount such as 1500');
});

test.each(['', '-1', '1.5', '1e3', '1,000', '1000001'])('%j is not a quantity', (text) => {
  expect(quantity(text)).toMatch(/^Enter/);
});
