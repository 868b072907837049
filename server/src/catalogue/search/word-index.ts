import { BLOCK_SIZE, blockOf, type Details, offsetIn } from './blocks/block.ts';
import {
  detailOf,
  detailsOfPart,
  exactly,
  NO_POSTINGS,
  offsetOf,
  type Postings,
  placesIn,
  type TermRange,
  valuesIn,
} from './blocks/postings.ts';
import { copyOf, countOf, textAt } from './blocks/texts.ts';
import { weightOf } from './blocks/weights.ts';
import { hasDigit, isUnspaced } from './words.ts';

/** A number for each id. 0 means that the part does not match. */
export type Scores = Uint16Array;

export function raise(scores: Scores, id: number, to: number): void {
  if ((scores[id] ?? 0) < to) scores[id] = to;
}

const KEPT_COUNTS = 10_000;

/** Which parts each term occurs in, and with what weight. It looks through one list of every block. */
export class WordIndex {
  readonly #list: 'words' | 'numbers';
  readonly #blocks: Postings[] = [];
  /** A search asks about the same few terms many times, and each answer takes a look into every block. */
  readonly #counts = new Map<string, number>();
  /** It may hold words that no part has any more. */
  readonly #plainWords = new Set<string>();
  readonly #inPlainWords = new WeakSet<Postings>();

  constructor(list: 'words' | 'numbers') {
    this.#list = list;
  }

  install(block: number, { lists }: Details): void {
    while (this.#blocks.length < block) this.#blocks.push(NO_POSTINGS);
    this.#blocks[block] = lists[this.#list];
    this.#counts.clear();
  }

  has(term: string): boolean {
    return this.count(term) > 0;
  }

  /** How many parts have the term. */
  count(term: string): number {
    let count = this.#counts.get(term);
    if (count !== undefined) return count;
    const range = exactly(term);
    count = 0;
    for (const postings of this.#blocks) count += valuesIn(postings, range).length;
    if (this.#counts.size >= KEPT_COUNTS) this.#counts.clear();
    this.#counts.set(term, count);
    return count;
  }

  /** A term is counted once for each block that has it. */
  countTerms(range: TermRange): number {
    let count = 0;
    for (const postings of this.#blocks) {
      const [first, end] = placesIn(postings, range);
      count += end - first;
    }
    return count;
  }

  /** Gives the parts that have any of the terms. A part that has several appears once for each. */
  idsOf(ranges: TermRange[]): number[] {
    const ids: number[] = [];
    for (const range of ranges) {
      for (const [block, postings] of this.#blocks.entries())
        for (const value of valuesIn(postings, range)) ids.push(block * BLOCK_SIZE + offsetOf(value));
    }
    return ids;
  }

  /** Gives the term's weight in the part, or 0 if the part lacks it. */
  weightIn(id: number, term: string): number {
    const values = valuesIn(this.#blocks[blockOf(id)] ?? NO_POSTINGS, exactly(term));
    return detailsOfPart(values, offsetIn(id)).map(weightOf)[0] ?? 0;
  }

  /** Raises the score of each part that has one of the terms to the term's weight there, times `factor`. */
  score(range: TermRange, factor: number, scores: Scores): void {
    for (let block = 0; block < this.#blocks.length; block++) {
      const values = valuesIn(this.#blocks[block] as Postings, range);
      for (let place = 0; place < values.length; place++) {
        const value = values[place] as number;
        raise(scores, block * BLOCK_SIZE + offsetOf(value), weightOf(detailOf(value)) * factor);
      }
    }
  }

  #oldestWith(term: string): number {
    for (const [block, postings] of this.#blocks.entries()) {
      const [value] = valuesIn(postings, exactly(term));
      if (value !== undefined) return block * BLOCK_SIZE + offsetOf(value);
    }
    return 0;
  }

  /**
   * Picks from the terms that a typo may be corrected to: those without digits, in scripts that put spaces between
   * words. Those of older parts come first.
   */
  plainWords(test: (term: string) => boolean): string[] {
    for (const postings of this.#blocks) {
      if (this.#inPlainWords.has(postings)) continue;
      this.#inPlainWords.add(postings);
      for (let place = 0; place < countOf(postings.terms); place++) {
        const term = textAt(postings.terms, place);
        if (!hasDigit(term) && !isUnspaced(term) && !this.#plainWords.has(term))
          this.#plainWords.add(copyOf(term));
      }
    }
    const found: [id: number, term: string][] = [];
    for (const term of this.#plainWords)
      if (test(term) && this.has(term)) found.push([this.#oldestWith(term), term]);
    return found
      .sort(([id, term], [otherId, other]) => id - otherId || (term < other ? -1 : 1))
      .map(([, term]) => term);
  }
}
