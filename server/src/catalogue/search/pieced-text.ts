import { fold } from '@motorcycle-parts/shared/platform/text/fold';

// People put spaces and punctuation in different places: 6004-2RS, 60042RS, 6004 2 RS. So text is kept as its runs of
// letters and of digits, called pieces, and is compared with a query whatever separates them. In pieced text, "-"
// separates the pieces of one word, " " separates words, and no match crosses a line break.

const PIECES = /\d+|[\p{L}\p{M}\p{Nl}\p{No}]+|\p{Nd}/gu;

export function piecesIn(text: string): string[] {
  return fold(text).match(PIECES) ?? [];
}

/** `Bearing 6004/2RS` gives `bearing 6004-2-rs`. */
export function pieced(text: string): string {
  const words = text.split(/\s+/).map((word) => piecesIn(word).join('-'));
  return words.filter(Boolean).join(' ');
}

/** Where some pieced text spells a key. It always starts where a piece starts. */
export interface Spelling {
  start: number;
  end: number;
  /** It starts where a word or number starts. */
  leading: boolean;
  /** It ends where a piece ends. */
  finished: boolean;
  /** Nothing is joined to it on either side. */
  whole: boolean;
}

const isSpace = (character: string | undefined): boolean =>
  character === undefined || character === ' ' || character === '\n';

export const isGap = (character: string | undefined): boolean => character === '-' || isSpace(character);

const [HYPHEN, SPACE] = [45, 32];

function endOf(text: string, key: string, start: number): number | undefined {
  let at = start;
  for (let place = 0; place < key.length; place++, at++) {
    if (at < text.length && (text.charCodeAt(at) === HYPHEN || text.charCodeAt(at) === SPACE)) at++;
    if (at >= text.length || text.charCodeAt(at) !== key.charCodeAt(place)) return undefined;
  }
  return at;
}

const rankOf = ({ leading, finished }: Spelling): number => (leading ? 2 : 0) + (finished ? 1 : 0);

/** Finds `key`, which holds only letters and digits, in pieced text. Of several matches, a whole word is preferred. */
export function findSpelling(text: string, key: string): Spelling | undefined {
  const first = key.charCodeAt(0);
  let best: Spelling | undefined;
  // A search may look through the texts of 100,000 parts, and reading past either end of a text is slow.
  for (let start = 0, last = text.length - key.length; start <= last; start++) {
    if (text.charCodeAt(start) !== first) continue;
    const end = start === 0 || isGap(text[start - 1]) ? endOf(text, key, start) : undefined;
    if (end === undefined) continue;
    const leading = start === 0 || isSpace(text[start - 1]);
    const next = end < text.length ? text[end] : undefined;
    const found = { start, end, leading, finished: isGap(next), whole: leading && isSpace(next) };
    if (found.whole) return found;
    if (!best || rankOf(found) > rankOf(best)) best = found;
  }
  return best;
}
