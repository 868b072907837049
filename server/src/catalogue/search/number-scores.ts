import type { IndexedParts } from './indexed-parts.ts';
import { WORD_IN_NAME } from './match-words.ts';
import { findSpelling, type Spelling } from './pieced-text.ts';
import { cutsNumber, hasDigit } from './words.ts';

const SHORTEST_PART = 3;
export const LONG = 6;
/** Fewer digits than this are more likely a size or a model than a part's number. */
export const NUMBER_LIKE = /(?:\d\D*){5}/;
/**
 * Scores for a match in a part's SKU or numbers. An exact number beats any word, and so does most of one. A short
 * piece, such as 520, ranks below a match in the name.
 */
export const IN_NUMBERS = { exact: 500, sku: 3, longStart: 60, longPiece: 36, short: 8 };
export const IN_NAME = { exact: 120, finished: WORD_IN_NAME, unfinished: 16 };
const IN_NOTES = { exact: 20, other: 3 };
/**
 * The score of a part whose number differs from the query only in O and 0. It ranks below an exact match, whether that
 * is in a part's numbers or in its name.
 */
export const TWIN = 64;

export function scoreInNumbers(numbers: string, key: string, found: Spelling, isQuery: boolean): number {
  const { whole, leading, finished, start, end } = found;
  const coded = hasDigit(key);
  if (whole && (coded || isQuery)) return IN_NUMBERS.exact + (start === 0 ? IN_NUMBERS.sku : 0);
  if (key.length < SHORTEST_PART || !(finished || coded || (leading && isQuery))) return 0;
  if (key.length < LONG || !coded) return IN_NUMBERS.short;
  const next = numbers.indexOf('\n', end);
  const missing = (next < 0 ? numbers.length : next) - end;
  return leading ? IN_NUMBERS.longStart - Math.min(missing, 20) : IN_NUMBERS.longPiece;
}

function spellingIn(text: string, key: string, mayGoOn: boolean): Spelling | undefined {
  const found = findSpelling(text, key);
  return found && (mayGoOn || !cutsNumber(text, found.end)) ? found : undefined;
}

/** The start of a long number finds it anywhere in a query, but `cb50` finds "CB500" only as the last word. */
export function scoreInText(
  parts: IndexedParts,
  id: number,
  key: string,
  isNumberLike: boolean,
  isLast: boolean,
): number {
  const inName = spellingIn(parts.text(id, 'name'), key, isNumberLike || isLast);
  if (inName?.whole && isNumberLike) return IN_NAME.exact;
  if (inName) return inName.finished ? IN_NAME.finished : IN_NAME.unfinished;
  const inNotes = spellingIn(parts.text(id, 'notes'), key, isNumberLike || isLast);
  if (!inNotes) return 0;
  return inNotes.whole && isNumberLike ? IN_NOTES.exact : IN_NOTES.other;
}
