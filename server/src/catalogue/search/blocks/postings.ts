import { compareAt, countOf, placeOf, type Texts, textAt, textsOf } from './texts.ts';

/** Which parts of a block have each term. A posting is a part's offset in the block with a detail, such as a weight. */
export interface Postings {
  /** In the order of `<`. */
  terms: Texts;
  /** Where each term's postings start in `values`, and then where the last term's end. */
  starts: Uint32Array;
  /** Each term's postings, in the order of their parts. */
  values: Uint32Array;
}

const DETAIL_BITS = 16;
const DETAIL_MASK = 2 ** DETAIL_BITS - 1;
const NONE = new Uint32Array();

export const NO_POSTINGS: Postings = { terms: textsOf([]), starts: new Uint32Array(1), values: NONE };

export const posting = (offset: number, detail: number): number => (offset << DETAIL_BITS) | detail;
export const offsetOf = (value: number): number => value >>> DETAIL_BITS;
export const detailOf = (value: number): number => value & DETAIL_MASK;

/** The terms from the first up to, but without, the second. */
export type TermRange = [from: string, to: string];

export const exactly = (term: string): TermRange => [term, `${term}\0`];
export const startingWith = (start: string): TermRange => [start, `${start}\uffff`];

/** The place of the range's first term, and the place after its last. */
export function placesIn({ terms }: Postings, [from, to]: TermRange): [first: number, end: number] {
  const first = placeOf(terms, from);
  // Most ranges have one term or none, and need no second search.
  for (let end = first; end <= first + 1; end++)
    if (end === countOf(terms) || compareAt(terms, end, to) >= 0) return [first, end];
  return [first, placeOf(terms, to)];
}

export function valuesAt({ starts, values }: Postings, first: number, end = first + 1): Uint32Array {
  return first < end ? values.subarray(starts[first], starts[end]) : NONE;
}

export function valuesIn(postings: Postings, range: TermRange): Uint32Array {
  const [first, end] = placesIn(postings, range);
  return valuesAt(postings, first, end);
}

/** The details of one part's postings among those of one term. */
export function detailsOfPart(values: Uint32Array, offset: number): number[] {
  let place = 0;
  for (let end = values.length; place < end; ) {
    const middle = (place + end) >> 1;
    if (offsetOf(values[middle] ?? 0) < offset) place = middle + 1;
    else end = middle;
  }
  const details: number[] = [];
  for (; place < values.length && offsetOf(values[place] ?? 0) === offset; place++)
    details.push(detailOf(values[place] ?? 0));
  return details;
}

/** The old postings without those of the parts that are marked in `replaced`, and with the added ones. */
export function mergePostings(old: Postings, replaced: Uint8Array, added: Map<string, number[]>): Postings {
  const addedTerms = [...added.keys()].sort();
  let most = old.values.length;
  for (const { length } of added.values()) most += length;
  const values = new Uint32Array(most);
  const terms: string[] = [];
  const starts = [0];

  const oldTerms = countOf(old.terms);
  for (let place = 0, next = 0, size = 0; place < oldTerms || next < addedTerms.length; ) {
    const addedTerm = addedTerms[next];
    const order =
      addedTerm === undefined ? -1 : place < oldTerms ? compareAt(old.terms, place, addedTerm) : 1;
    const term = order < 0 ? textAt(old.terms, place) : (addedTerm ?? '');
    const start = size;
    if (order <= 0) {
      for (let at = old.starts[place] ?? 0, end = old.starts[++place] ?? 0; at < end; at++) {
        const value = old.values[at] ?? 0;
        if (!replaced[offsetOf(value)]) values[size++] = value;
      }
    }
    if (order >= 0) {
      const kept = size;
      for (const value of added.get(term) ?? []) values[size++] = value;
      if (kept > start && (values[kept - 1] ?? 0) > (values[kept] ?? 0)) values.subarray(start, size).sort();
      next++;
    }
    if (size === start) continue;
    terms.push(term);
    starts.push(size);
  }
  return {
    terms: textsOf(terms),
    starts: new Uint32Array(starts),
    values: values.subarray(0, starts.at(-1)),
  };
}
