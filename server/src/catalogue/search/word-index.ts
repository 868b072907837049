import { hasDigit, isUnspaced } from './words.ts';

/** A number for each slot of the index. 0 means that the part in that slot does not match. */
export type Scores = Uint16Array;

export function raise(scores: Scores, slot: number, to: number): void {
  if ((scores[slot] ?? 0) < to) scores[slot] = to;
}

const WEIGHT_BITS = 4;
const WEIGHT_MASK = (1 << WEIGHT_BITS) - 1;

/** Which parts each term occurs in, and with what weight (1 to 15). */
export class WordIndex {
  /** A slot and a weight share one number, and a term that occurs once has no array. Both save memory. */
  readonly #postings = new Map<string, number | number[]>();
  readonly #terms: string[] = [];
  #sorted = true;
  /** The terms that a typo may be corrected to: those without digits, in scripts that put spaces between words. */
  readonly plainWords: string[] = [];

  /** Add all of one part's terms before the next part's, highest weight first. Only a term's first weight is kept. */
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

  #postingsOf(term: string): number[] {
    const postings = this.#postings.get(term) ?? [];
    return typeof postings === 'number' ? [postings] : postings;
  }

  count(term: string): number {
    return this.#postingsOf(term).length;
  }

  /** Gives the slots of the parts that have any of the terms. A part that has several appears once for each. */
  slotsOf(terms: string[]): number[] {
    const slots: number[] = [];
    for (const term of terms)
      for (const posting of this.#postingsOf(term)) slots.push(posting >> WEIGHT_BITS);
    return slots;
  }

  /** Gives the term's weight in the part in that slot, or 0 if the part lacks it. */
  weightIn(slot: number, term: string): number {
    return (this.#postingsOf(term).find((posting) => posting >> WEIGHT_BITS === slot) ?? 0) & WEIGHT_MASK;
  }

  #placeOf(text: string): number {
    let [first, end] = [0, this.#terms.length];
    while (first < end) {
      const middle = (first + end) >> 1;
      if ((this.#terms[middle] ?? '') < text) first = middle + 1;
      else end = middle;
    }
    return first;
  }

  startingWith(prefix: string): string[] {
    if (!this.#sorted) this.#terms.sort();
    this.#sorted = true;
    return this.#terms.slice(this.#placeOf(prefix), this.#placeOf(`${prefix}\uffff`));
  }

  /** Raises the score of each part that has the term to the term's weight there, times `factor`. */
  score(term: string, factor: number, scores: Scores): void {
    for (const posting of this.#postingsOf(term)) {
      raise(scores, posting >> WEIGHT_BITS, (posting & WEIGHT_MASK) * factor);
    }
  }
}
