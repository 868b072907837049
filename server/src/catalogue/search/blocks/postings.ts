import { compareAt, countOf, placeOf, type Texts, textsOf } from './texts.ts';

/** Which parts of a block have each term. A posting is a part's offset in the block with a detail, such as a weight. */
export interface Postings {
  /** In the order of `<`. */
  terms: Texts;
  /** Where each term's postings start in `values`, and then where the last term's end. */
  starts: Uint32Array;
  /** Each term's postings, in the order of their parts. */
  values: Values;
}

export type Values = Uint16Array | Uint32Array;

export const OFFSET_BITS = 13;
const OFFSET_MASK = 2 ** OFFSET_BITS - 1;
const NONE = new Uint16Array();

export const NO_POSTINGS: Postings = { terms: textsOf([]), starts: new Uint32Array(1), values: NONE };

export const posting = (offset: number, detail: number): number => (detail << OFFSET_BITS) | offset;
export const offsetOf = (value: number): number => value & OFFSET_MASK;
export const detailOf = (value: number): number => value >>> OFFSET_BITS;

/** A copy in half the memory, if the details are small enough for that. Postings are most of the index. */
export function narrowed(values: Uint32Array): Values {
  let bits = 0;
  for (let at = 0; at < values.length; at++) bits |= values[at] as number;
  return bits < 2 ** 16 ? new Uint16Array(values) : values.slice();
}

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

export function valuesAt({ starts, values }: Postings, first: number, end = first + 1): Values {
  return first < end ? values.subarray(starts[first], starts[end]) : NONE;
}

export function valuesIn(postings: Postings, range: TermRange): Values {
  const [first, end] = placesIn(postings, range);
  return valuesAt(postings, first, end);
}

/** The details of one part's postings among those of one term. */
export function detailsOfPart(values: Values, offset: number): number[] {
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
