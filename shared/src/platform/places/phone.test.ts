import { expect, test } from 'vitest';
import { phoneProblem } from './phone.ts';

test.each([
  ['555 0100', []],
  ['555 0100', ['US']],
  ['(212) 555-0100 ext. 12', ['US']],
  ['\u202a+1 (212) 555\u20110100\u202c', ['NL']],
  ['+44 (0)20 7946 0000', []],
  ['(+44) 20 7946 0000', []],
  ['0044 20 7946 0000', ['DE']],
  ['020 7946 0000', ['US', 'GB']],
  ['030/23125 000', ['DE']],
  ['٠٥٠١٢٣٤٥٦٧', ['AE']],
  ['555 0100 12', ['AQ', '']],
])('%s is a phone number in a shop for %j', (phone, countries) => {
  expect(phoneProblem(phone, countries)).toBeUndefined();
});

test.each([
  ['abc', [], /in digits/],
  ['call 555 0100', [], /in digits/],
  ['1', [], /in digits/],
  ['-----', [], /in digits/],
  ['1'.repeat(19), [], /in digits/],
  ['+1 212 555 010', [], /does not fit its country code/],
  ['212 555 010', ['US'], /start it with \+/],
])('%s is none in a shop for %j', (phone, countries, message) => {
  expect(phoneProblem(phone, countries)).toMatch(message);
});
