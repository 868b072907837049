import { exactly, narrowed, offsetOf, type Postings, posting, valuesAt, valuesIn } from './postings.ts';
import { compareAt, countOf, textAt, textsOf } from './texts.ts';

/** Collects postings, which must come in the order of their parts. Until the end, a term is known by a number. */
export class PostingsDraft {
  readonly #numbers = new Map<string, number>();
  /** These two are by the term's number. */
  readonly #counts: number[] = [];
  readonly #lastOffsets: number[] = [];
  /** A term's number and a posting, then the next two. */
  #pairs = new Uint32Array(16);
  #length = 0;

  numberOf(term: string): number {
    const known = this.#numbers.get(term);
    if (known !== undefined) return known;
    this.#numbers.set(term, this.#counts.length);
    this.#lastOffsets.push(-1);
    return this.#counts.push(0) - 1;
  }

  add(term: number, offset: number, detail = 0): void {
    if (this.#length === this.#pairs.length) {
      const full = this.#pairs;
      this.#pairs = new Uint32Array(full.length * 2);
      this.#pairs.set(full);
    }
    this.#pairs[this.#length++] = term;
    this.#pairs[this.#length++] = posting(offset, detail);
    (this.#counts[term] as number)++;
    this.#lastOffsets[term] = offset;
  }

  /** Does nothing if the part has the term already. */
  addOnce(term: number, offset: number, detail = 0): void {
    if (this.#lastOffsets[term] !== offset) this.add(term, offset, detail);
  }

  finish(): Postings {
    const terms = [...this.#numbers.keys()].sort();
    const starts = new Uint32Array(terms.length + 1);
    const next = new Uint32Array(terms.length);
    for (let place = 0; place < terms.length; place++) {
      const number = this.numberOf(terms[place] as string);
      next[number] = starts[place] as number;
      starts[place + 1] = (starts[place] as number) + (this.#counts[number] as number);
    }
    const [pairs, values] = [this.#pairs, new Uint32Array(this.#length / 2)];
    for (let at = 0; at < this.#length; at += 2)
      values[(next[pairs[at] as number] as number)++] = pairs[at + 1] as number;
    return { terms: textsOf(terms), starts, values: narrowed(values) };
  }
}

/** Whether the replaced parts have just the added postings already. An edit leaves most of a block's lists so. */
function isUnchanged(old: Postings, replaced: Uint8Array, added: Postings): boolean {
  let count = 0;
  for (let at = 0; at < old.values.length; at++)
    count += replaced[offsetOf(old.values[at] as number)] as number;
  if (count !== added.values.length) return false;
  for (let place = 0; place < countOf(added.terms); place++) {
    const had = valuesIn(old, exactly(textAt(added.terms, place))).filter(
      (value) => replaced[offsetOf(value)],
    );
    if (had.join() !== valuesAt(added, place).join()) return false;
  }
  return true;
}

/** The old postings without those of the parts that are marked in `replaced`, and with the added ones. */
export function mergePostings(old: Postings, replaced: Uint8Array, added: Postings): Postings {
  if (old.values.length === 0) return added;
  if (isUnchanged(old, replaced, added)) return old;
  const values = new Uint32Array(old.values.length + added.values.length);
  const terms: string[] = [];
  const starts = [0];
  const [oldTerms, addedTerms] = [countOf(old.terms), countOf(added.terms)];
  let [place, next, size] = [0, 0, 0];
  // The postings of both lists are gone through once, so these two run on from one term to the next.
  let [fromOld, fromAdded] = [0, 0];

  while (place < oldTerms || next < addedTerms) {
    const { all, starts: at } = added.terms;
    const order =
      next === addedTerms
        ? -1
        : place === oldTerms
          ? 1
          : compareAt(old.terms, place, all, at[next], at[next + 1]);
    const term = order < 0 ? textAt(old.terms, place) : textAt(added.terms, next);
    const oldEnd = old.starts[order <= 0 ? ++place : place] as number;
    const addedEnd = added.starts[order >= 0 ? ++next : next] as number;
    for (; fromOld < oldEnd; fromOld++) {
      const value = old.values[fromOld] as number;
      while (fromAdded < addedEnd && offsetOf(added.values[fromAdded] as number) < offsetOf(value))
        values[size++] = added.values[fromAdded++] as number;
      if (!replaced[offsetOf(value)]) values[size++] = value;
    }
    while (fromAdded < addedEnd) values[size++] = added.values[fromAdded++] as number;
    if (size === starts[terms.length]) continue;
    terms.push(term);
    starts.push(size);
  }
  return {
    terms: textsOf(terms),
    starts: new Uint32Array(starts),
    values: narrowed(values.subarray(0, size)),
  };
}
