import { hasDigit, isUnspaced } from './words.ts';

/** A number for each slot of the index. 0 means that the part in that slot does not match. */
export type Scores = Uint16Array;

const WEIGHT_BITS = 4;
const WEIGHT_MASK = (1 << WEIGHT_BITS) - 1;

/** Which parts each term occurs in, and with what weight (1 to 15). */
export class WordIndex {
  /** A slot and a weight share one number, and a term that occurs once has no array. Both save memory. */
  readonly #postings = new Map<string, number | number[]>();
  readonly #terms: string[] = [];
  #sorted = true;
  /** The terms that a typo may be meant for. */
  readonly plainWords: string[] = [];

  /** A part's terms come together, the weightiest first. */
  add(term: string, slot: number, weight: number): void {
    const posting = (slot << WEIGHT_BITS) | weight;
    const known = this.#postings.get(term);
    if (known === undefined) {
      this.#postings.set(term, posting);
      this.#terms.push(term);
      this.#sorted = false;
      if (!hasDigit(term) && !isUnspaced(term)) this.plainWords.push(term);
    } else if (typeof known === 'number') {
      if (known >> WEIGHT_BITS !== slot) this.#postings.set(term, [known, posting]);
    } else if ((known.at(-1) ?? 0) >> WEIGHT_BITS !== slot) known.push(posting);
  }

  has(term: string): boolean {
    return this.#postings.has(term);
  }

  startingWith(prefix: string): string[] {
    if (!this.#sorted) this.#terms.sort();
    this.#sorted = true;
    let [first, end] = [0, this.#terms.length];
    while (first < end) {
      const middle = (first + end) >> 1;
      if ((this.#terms[middle] ?? '') < prefix) first = middle + 1;
      else end = middle;
    }
    while (this.#terms[end]?.startsWith(prefix)) end++;
    return this.#terms.slice(first, end);
  }

  /** Raises the score of each part that has the term to the term's weight there, times `factor`. */
  score(term: string, factor: number, scores: Scores): void {
    const postings = this.#postings.get(term) ?? [];
    for (const posting of typeof postings === 'number' ? [postings] : postings) {
      const slot = posting >> WEIGHT_BITS;
      scores[slot] = Math.max(scores[slot] ?? 0, (posting & WEIGHT_MASK) * factor);
    }
  }
}
