import { exactly, startingWith, type TermRange } from './blocks/postings.ts';
import type { WordIndex } from './word-index.ts';

const LONGEST_KEY = 100;
const SHORTEST_UNFINISHED = 3;

/**
 * How a key may be cut into indexed terms. `number` allows one term or more, of which the last may be only the start of
 * a term. `words` needs two or more complete terms.
 */
export type Cutting = 'number' | 'words';

interface Terms {
  terms: TermRange[];
  /** Roughly how many parts have them. */
  parts: number;
}

/**
 * Cuts the key into terms of the index in every possible way, and gives the rarest term of each way. So every part
 * whose pieces spell the key has one of these terms, and few others do.
 */
export function rarestPieces(index: WordIndex, key: string, cutting: Cutting): TermRange[] {
  const known = new Map<number, Terms>();

  function lastPieces(rest: string): Terms {
    const isOpen = cutting === 'number' && key.length >= SHORTEST_UNFINISHED;
    // The s of a plural is not the size S.
    if (cutting === 'words' && (rest === key || rest === 's')) return { terms: [], parts: 0 };
    const range = isOpen ? startingWith(rest) : exactly(rest);
    const count = isOpen ? index.countTerms(range) : Number(index.has(rest));
    return count > 0 ? { terms: [range], parts: count + index.count(rest) } : { terms: [], parts: 0 };
  }

  function from(start: number): Terms {
    let found = lastPieces(key.slice(start));
    for (let cut = start + 1; cut < key.length; cut++) {
      const head = key.slice(start, cut);
      if (!index.has(head)) continue;
      const tail = known.get(cut) ?? from(cut);
      const parts = index.count(head);
      const rarer = tail.parts < parts ? tail : { terms: [exactly(head)], parts };
      found = { terms: found.terms.concat(rarer.terms), parts: found.parts + rarer.parts };
    }
    known.set(start, found);
    return found;
  }

  if (key.length > LONGEST_KEY) return [];
  return [...new Map(from(0).terms.map((range) => [range[1], range])).values()];
}
