import { LRUCache } from 'lru-cache';
import pluralize from 'pluralize';
import { hasDigit } from './words.ts';

// Left to itself, the library makes these "fus", "lense" and "dy".
pluralize.addIrregularRule('fuse', 'fuses');
pluralize.addIrregularRule('lens', 'lenses');
pluralize.addIrregularRule('die', 'dies');

/** Anything shorter is more likely a code: ABS is not the plural of AB. */
const SHORTEST = 3;

function findForms(word: string): string[] {
  if (word.length < SHORTEST || hasDigit(word)) return [word];
  const singular = pluralize.singular(word);
  // A plain s is taken off as well, for other languages and for slips such as "batterys".
  const others = word.endsWith('s') ? [singular, word.slice(0, -1)] : [singular];
  const forms = [word, ...others, ...(singular === word ? [pluralize.plural(word)] : [])];
  return [...new Set(forms)].filter(({ length }) => length >= SHORTEST);
}

// The library tries its rules one by one, and a search asks about each word several times.
const known = new LRUCache<string, string[]>({ max: 5000, memoMethod: findForms });

/** The word itself, then its English singular or plural. */
export function formsOf(word: string): string[] {
  return known.memo(word);
}
