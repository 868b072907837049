import { allCountries } from 'country-region-data';
import { keyOf } from '../text/fold.ts';
import { postalFacts } from './postal-facts.ts';

export interface Region {
  name: string;
  /** How an address writes it: `CA` in the United States, but `Tokyo` in Japan. */
  written: string;
  /**
   * Every spelling that finds it, as `keyOf` writes them: its names, and its code with and without the
   * country's.
   */
  keys: Set<string>;
}

const WRITTEN_AS_CODE = ['AU', 'BR', 'CA', 'IT', 'US'];

const lists = new Map<string, Region[]>();

/** Codes and names. The library writes a missing code as the word `undefined`. */
function isoRegions(country: string): string[][] {
  const regions = allCountries.find(([, code]) => code === country)?.[2] ?? [];
  return regions.map(([name, code]) => [code === 'undefined' ? '' : code, name]);
}

/** Prefers the postal list to the ISO one. For Italy, ISO lists regions, while addresses name provinces. */
function listRegions(country: string): Region[] {
  const iso = isoRegions(country);
  const rows = postalFacts(country).regions?.map((row) => row.split('|')) ?? iso;
  // The lists disagree on a few codes, so an ISO name is added only if it is not some region's already.
  const known = new Set(rows.flat().map(keyOf));
  const moreNames = iso.filter(([, name = '']) => !known.has(keyOf(name)));
  return rows
    .map(([code = '', name = '', ...otherNames]) => {
      const isoName = moreNames.find(([isoCode]) => isoCode === code)?.[1] ?? name;
      const codes = code ? [code, `${country}-${code}`] : [];
      const spellings = [...codes, name, ...otherNames, isoName, ...isoName.split('/')];
      return {
        name,
        written: WRITTEN_AS_CODE.includes(country) ? code : name,
        keys: new Set(spellings.map(keyOf)),
      };
    })
    .sort((one, other) => one.name.localeCompare(other.name, 'en'));
}

export function regionsOf(country: string): Region[] {
  const list = lists.get(country) ?? listRegions(country);
  lists.set(country, list);
  return list;
}

/** By code or name, whatever the case, accents and punctuation. */
export function findRegion(country: string, spelling: string): Region | undefined {
  const key = keyOf(spelling);
  return regionsOf(country).find(({ keys }) => keys.has(key));
}

export function sameRegion(country: string, one: string, other: string): boolean {
  return sameSpelling(one, other) || Boolean(findRegion(country, one)?.keys.has(keyOf(other)));
}

const collator = new Intl.Collator('en', { sensitivity: 'base' });

/** Whether two names differ in nothing but case and accents. */
export function sameSpelling(one: string, other: string): boolean {
  return collator.compare(one.trim(), other.trim()) === 0;
}
