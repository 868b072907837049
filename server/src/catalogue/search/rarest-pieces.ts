import type { WordIndex } from './word-index.ts';

const LONGEST_KEY = 100;
const SHORTEST_UNFINISHED = 3;

/**
 * How a key may be cut into indexed terms. `number` allows one term or more, of which the last may be only the start of
 * a term. `words` needs two or more complete terms.
 */
export type Cutting = 'number' | 'words';

interface Terms {
  terms: string[];
  /** Roughly how many parts have them. */
  parts: number;
}

/**
 * Cuts the key into terms of the index in every possible way, and gives the rarest term of each way. So every part
 * whose pieces spell the key has one of these terms, and few others do.
 */
export function rarestPieces(index: WordIndex, key: string, cutting: Cutting): string[] {
  const known = new Map<number, Terms>();

  function lastPieces(rest: string): string[] {
    if (cutting === 'number' && key.length >= SHORTEST_UNFINISHED) return index.startingWith(rest);
    // The s of a plural is not the size S.
    if (cutting === 'words' && (rest === key || rest === 's')) return [];
    return index.has(rest) ? [rest] : [];
  }

  function from(start: number): Terms {
    const rest = key.slice(start);
    const last = lastPieces(rest);
    let found: Terms = { terms: last, parts: last.length && last.length + index.count(rest) };
    for (let cut = start + 1; cut < key.length; cut++) {
      const head = key.slice(start, cut);
      if (!index.has(head)) continue;
      const tail = known.get(cut) ?? from(cut);
      const parts = index.count(head);
      const rarer = tail.parts < parts ? tail : { terms: [head], parts };
      found = { terms: found.terms.concat(rarer.terms), parts: found.parts + rarer.parts };
    }
    known.set(start, found);
    return found;
  }

  return key.length > LONGEST_KEY ? [] : [...new Set(from(0).terms)];
}
