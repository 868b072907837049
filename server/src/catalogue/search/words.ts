import { fold } from '@motorcycle-parts/shared/platform/text/fold';

const UNSPACED_LETTER = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{scx=${script}}`)
  .join('');
const UNSPACED = new RegExp(`^[${UNSPACED_LETTER}]`, 'u');
const LETTER = '[\\p{L}\\p{M}\\p{N}]';
const WORD = `[${LETTER}&&[${UNSPACED_LETTER}]]+|[${LETTER}--[${UNSPACED_LETTER}]]+`;
const WORDS = new RegExp(WORD, 'gv');
const QUERY_WORDS = new RegExp(`(${WORD})(\\+(?!${LETTER}))?`, 'gv');

/** Work grows faster than a query does, so a longer one is neither loosened nor searched for numbers across words. */
export const MOST_WORDS = 12;

export interface QueryWord {
  text: string;
  /** The word with any trailing plus kept, since a Tracer 9 GT+ is another model than a Tracer 9 GT. */
  name: string;
  /** The position of the space-separated token that the word came from. `MFJ-D01` is one token and two words. */
  token: number;
}

export function wordsOf(text: string): string[] {
  return fold(text).match(WORDS) ?? [];
}

/** Tokens are what stands between the spaces of a query, as it was typed. */
export function queryWords(tokens: string[]): QueryWord[] {
  const words: QueryWord[] = [];
  for (const [token, typed] of tokens.entries()) {
    for (const name of fold(typed).match(QUERY_WORDS) ?? [])
      words.push({ text: name.replace('+', ''), name, token });
  }
  return words;
}

/** Whether the word is in a script that does not mark where words end. */
export function isUnspaced(word: string): boolean {
  return word.charCodeAt(0) > 127 && UNSPACED.test(word);
}

export function hasDigit(word: string): boolean {
  return /\d/.test(word);
}

export function mixesLettersAndDigits(word: string): boolean {
  return hasDigit(word) && /\D/.test(word);
}

/** Whether a cut before that place falls between two digits. */
export function cutsNumber(text: string, place: number): boolean {
  return hasDigit(text.charAt(place - 1)) && hasDigit(text.charAt(place));
}

/** `10w40` gives 10, w and 40. */
function piecesOf(word: string): string[] {
  return word.match(/\d+|\D+/g) ?? [];
}

/**
 * Splits `duke390` into two words that may match in either order. A code with fewer than three letters stays whole, or
 * `r6` would find the ZX-6R.
 */
export function lettersAndNumber(word: string): string[] | undefined {
  return /^(?:\D{3,}\d+|\d+\D{3,})$/.test(word) ? piecesOf(word) : undefined;
}

/**
 * Cuts a word into overlapping pairs of characters, by which scripts without spaces are indexed. The last character
 * stands alone, so that every character starts a term.
 */
export function pairsOf(word: string): string[] {
  return [...word].map((character, index, all) => character + (all[index + 1] ?? ''));
}

/** Gives the terms under which a text is indexed. `10w40` is indexed whole, and also as 10, w and 40. */
export function termsOf(text: string): string[] {
  const terms: string[] = [];
  for (const word of wordsOf(text)) {
    if (isUnspaced(word)) terms.push(...pairsOf(word));
    else if (mixesLettersAndDigits(word)) terms.push(word, ...piecesOf(word));
    else terms.push(word);
  }
  return terms;
}
