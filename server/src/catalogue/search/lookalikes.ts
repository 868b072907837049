import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { hasDigit } from './words.ts';

const LOOKALIKES: Record<string, string> = { o: '0', O: '0', i: '1', I: '1', 0: 'O', 1: 'I' };
/** In a shorter number, digits are never read as letters: 420 is a chain size, and must not find "42 O-Ring". */
const SHORTEST_WITH_LETTER = 5;
const LONGEST_NUMBER = 40;

/** The number with O for 0 or I for 1, or the other way round: everywhere at once, then in one place at a time. */
export function lookalikesOf(number: string): string[] {
  if (number.length > LONGEST_NUMBER) return [];
  const swap = (character: string): string => LOOKALIKES[character] ?? character;
  const isLong = keyOf(number).length >= SHORTEST_WITH_LETTER;
  const everywhere = [/o/gi, /[oi]/gi, ...(isLong ? [/0/g] : [])].map((some) => number.replace(some, swap));
  const singly = [...number.matchAll(isLong ? /[oi01]/gi : /[oi]/gi)].map(
    ({ 0: character, index }) => number.slice(0, index) + swap(character) + number.slice(index + 1),
  );
  return [...new Set([...everywhere, ...singly])].filter((other) => other !== number && hasDigit(other));
}

/** Gives the keys that differ from this one only in O and 0, since a typed list may spell one number both ways. */
export function twinsOf(key: string): string[] {
  const withZeros = (text: string): string => text.replaceAll('o', '0');
  if (!/[o0]/.test(key)) return [];
  return lookalikesOf(key)
    .map(keyOf)
    .filter((other) => withZeros(other) === withZeros(key));
}
