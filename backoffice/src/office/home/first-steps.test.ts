import { DEFAULT_SETTINGS } from '@motorcycle-parts/shared/settings';
import { expect, test } from 'vitest';
import { firstSteps } from './first-steps.ts';

const seller = { ...DEFAULT_SETTINGS.seller, name: 'Test Parts', address: '1 Test Street', country: 'US' };
const texas = [{ country: 'US', region: 'TX', rate: 6.25 }];
const figures = DEFAULT_SETTINGS.figures.map((figure) => ({ ...figure, value: '7' }));

test.each([
  ["Seller's details", { seller }, true],
  ["Seller's details", { seller: DEFAULT_SETTINGS.seller }, false],
  ["Seller's details", { seller: { ...seller, country: '' } }, false],
  ["Seller's details", { seller, taxRates: texas }, false],
  ["Seller's details", { seller: { ...seller, region: 'Texas' }, taxRates: texas }, true],
  ['Tax', { taxRates: [] }, true],
  ['Tax', { taxRates: [{ ...texas[0], region: 'Texsa' }] }, false],
  ['Home page figures', { figures }, true],
  ['Home page figures', { figures: figures.with(1, DEFAULT_SETTINGS.figures[1]) }, false],
])('%s after saving %j: done is %s', (label, saved, done) => {
  const shop = { ...DEFAULT_SETTINGS, ...saved, chosen: Object.keys(saved) };
  expect(firstSteps(shop, {}).find((step) => step.label === label).done).toBe(done);
});

test('mail is not done while the mail server fails', () => {
  const shop = { ...DEFAULT_SETTINGS, chosen: [] };
  const isDone = (mailProblems) =>
    firstSteps(shop, { mailFolder: null, mailProblems }).find(({ label }) => label === 'Mail').done;
  expect([isDone(0), isDone(1)]).toEqual([true, false]);
});

test('a shop with everything filled in has no step left', () => {
  const shop = { ...DEFAULT_SETTINGS, seller, figures, chosen: Object.keys(DEFAULT_SETTINGS) };
  expect(firstSteps(shop, { mailFolder: null, mailProblems: 0 }).filter(({ done }) => !done)).toEqual([]);
});
