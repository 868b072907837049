import { expect, test } from 'vitest';
import { COUNTRIES } from '../../platform/places/countries.ts';
import { postalFacts } from '../../platform/places/postal-facts.ts';
import { findRegion, regionsOf } from '../../platform/places/regions.ts';
import { postcodeRule, regionChoices, regionRule } from './address-form.ts';

test.each([
  ['US', ['TX', 'tx', 'US-TX', ' texas ', 'T.X.'], 'Texas', 'TX'],
  ['CA', ['QC', 'Québec', 'QUEBEC'], 'Quebec', 'QC'],
  ['CA', ['Colombie-Britannique', 'B.C.'], 'British Columbia', 'BC'],
  ['IT', ['MI', 'milano'], 'Milano', 'MI'],
  ['ES', ['Bizkaia', 'ES-BI'], 'Vizcaya', 'Vizcaya'],
  ['JP', ['東京都', 'JP-13'], 'Tokyo', 'Tokyo'],
  ['HK', ['九龍'], 'Kowloon', 'Kowloon'],
  ['PT', ['acores', 'PT-20'], 'Açores', 'Açores'],
])('in %s, %j mean %s', (country, spellings, name, written) => {
  for (const spelling of spellings)
    expect(findRegion(country, spelling), spelling).toMatchObject({ name, written });
});

test.each(['', '-', 'US', 'Texsa', 'Ontario', 'CA-TX'])(
  '"%s" is no state of the United States',
  (spelling) => {
    expect(findRegion('US', spelling)).toBeUndefined();
  },
);

test('all countries but one have regions, and no spelling means two of them', () => {
  expect(COUNTRIES.filter((country) => regionsOf(country).length === 0)).toEqual(['SJ']);
  for (const country of COUNTRIES) {
    const regions = regionsOf(country);
    const keys = regions.flatMap((region) => [...region.keys]);
    expect(
      keys.filter((key, index) => !key || keys.indexOf(key) !== index),
      country,
    ).toEqual([]);
    for (const region of regions) expect(findRegion(country, region.written)).toBe(region);
  }
});

test.each([
  ['US', 'ZIP code', 'State'],
  ['CA', 'Postal code', 'Province'],
  ['AU', 'Postcode', 'State'],
  ['JP', 'Postal code', 'Prefecture'],
  ['IN', 'PIN code', 'State'],
  ['AE', 'Postal code (optional)', 'Emirate'],
  ['IE', 'Eircode (optional)', 'County (optional)'],
  ['ES', 'Postal code', 'Province (optional)'],
  ['IT', 'Postal code', 'Province (optional)'],
  ['GB', 'Postcode', false],
  ['DE', 'Postal code', false],
  ['FR', 'Postal code', false],
])('an address in %s is asked for %s and %s', (country, postcode, region) => {
  const rule = regionRule([], country);
  expect([postcodeRule(country).label, rule.asked && rule.label]).toEqual([postcode, region]);
  expect(rule.problem('') === undefined).toBe(!region || region.includes('optional'));
  expect(postcodeRule(country).problem(' ') === undefined).toBe(postcode.includes('optional'));
});

test('a region is asked for wherever it decides the tax', () => {
  const rates = [
    { country: 'PT', region: '', rate: 23 },
    { country: 'PT', region: 'Madeira', rate: 22 },
    { country: 'DE', region: '', rate: 19 },
    { country: 'DE', region: 'Bayern', rate: 19 },
  ];
  const { problem } = regionRule(rates, 'PT');
  expect(['', 'Nowhere', 'porto'].map(problem)).toEqual([
    'Region is Required',
    'Region is Required',
    undefined,
  ]);
  expect(regionRule(rates, 'DE').asked).toBe(false);
});

test("the choices keep a stored spelling, and start with the owner's own regions", () => {
  const rates = [{ country: 'US', region: 'Upstate', rate: 4 }];
  const choices = Object.entries(regionChoices(rates, { country: 'US', region: 'alaska' }));
  expect(choices.slice(0, 3)).toEqual([
    ['Upstate', 'Upstate'],
    ['AL', 'Alabama'],
    ['alaska', 'Alaska'],
  ]);
});

test.each([
  ['US', ['73301', '73301-0001', '\u202a73301\u202c'], ['7330', 'abc', '73301-1']],
  ['GB', ['sw1a1aa', 'M1 1AE', 'BFPO 61'], ['SW1A', '12345']],
  ['NL', ['3511aa', '3511\u00a0AA', 'NL-3511 AA'], ['3511']],
  ['DE', ['01067', 'D-01067'], ['1067']],
  ['LV', ['1050', 'LV-1050'], ['105']],
  ['JP', ['１００－０００１', '1000001'], ['100']],
])('postcodes in %s: %j pass and %j do not', (country, good, bad) => {
  const { problem } = postcodeRule(country);
  expect(good.filter(problem)).toEqual([]);
  expect(bad.filter(problem)).toEqual(bad);
});

test("each country's example is a postcode that its form takes", () => {
  const patterned = COUNTRIES.filter((country) => postalFacts(country).postcodePattern);
  expect(patterned.length).toBeGreaterThan(150);
  expect(
    patterned.filter((country) => postcodeRule(country).problem(postalFacts(country).postcodeExample)),
  ).toEqual([]);
});
