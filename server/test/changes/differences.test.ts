import { expect, test } from 'vitest';
import { describeDifferences } from '../../src/people/changes/differences.ts';

const post = { name: 'Post', price: 5, countries: ['GB'] };
const courier = { id: 'a1b2', name: 'Courier', price: 9, countries: [] };
const long = 'Pay within a week, please. '.repeat(10);

test.each([
  [{ returnDays: 14, currency: 'GBP' }, { returnDays: 30, currency: 'GBP' }, 'Return days: 14 → 30'],
  [{ portfolio: true }, { portfolio: false }, 'Portfolio: yes → no'],
  [{ seller: { taxNumber: '' } }, { seller: { taxNumber: 'GB1' } }, 'Seller › tax number: none → GB1'],
  [{ seller: { phone: '' } }, { seller: {} }, ''],
  [
    { ways: [post] },
    { ways: [{ ...post, countries: ['GB', 'IE'] }] },
    'Ways › Post › countries: GB → GB, IE',
  ],
  [{ ways: [post] }, { ways: [courier, post] }, 'Ways › Courier › price: 9'],
  [{ ways: [post] }, { ways: [] }, 'Ways › Post: removed'],
  [{ ways: [post, courier] }, { ways: [courier, post] }, 'Ways: Courier, Post'],
  [{ ways: [post, post] }, { ways: [post, { ...post, price: 6 }] }, 'Ways › Post (no. 2) › price: 5 → 6'],
  [{ bands: [{ upTo: 1 }] }, { bands: [{ upTo: 2 }] }, 'Bands › no. 1 › up to: 1 → 2'],
  [
    { text: `${long}Account 111` },
    { text: `${long}Account 999` },
    'Text: …ithin a week, please. Account 111 → …ithin a week, please. Account 999',
  ],
])('%j to %j', (before, after, words) => {
  expect(describeDifferences(before, after)).toBe(words);
});

test('an early change in a long text does not hide a later one', () => {
  const words = describeDifferences(
    { text: `Hi. ${long}IBAN 11 ${long}` },
    { text: `Hi! ${long}IBAN 99 ${long}` },
  );
  expect(words).toMatch(/^Text: Hi\. .*IBAN 11 .{29}… → Hi! .*IBAN 99 .{29}…$/);
});
