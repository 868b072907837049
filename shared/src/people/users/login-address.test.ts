import { expect, test } from 'vitest';
import { addressAfterLogin } from './login-address.ts';

test('returns to a path on this site', () => {
  expect(addressAfterLogin('/dashboard/payment/7?a=1#b')).toBe('/dashboard/payment/7?a=1#b');
});

test.each([
  null,
  '',
  'https://other.example',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  '//',
  'javascript:alert(1)',
  '/login?from=/login',
])('goes to the purchase page instead of %j', (from) => {
  expect(addressAfterLogin(from)).toBe('/purchase');
});
