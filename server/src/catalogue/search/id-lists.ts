/** The ids of some parts. Requests share such lists, so none is changed once it has been handed on. */
export type Ids = Uint32Array;

export type PartTest = (id: number) => boolean;

export const NO_IDS: Ids = new Uint32Array();

/** The same as `ids.filter(test)`, which is several times slower. */
export function keep(ids: Ids, test: PartTest): Ids {
  const kept = new Uint32Array(ids.length);
  let count = 0;
  for (let place = 0; place < ids.length; place++) {
    const id = ids[place] as number;
    if (test(id)) kept[count++] = id;
  }
  return count === ids.length ? ids : kept.slice(0, count);
}

/** By id, 1 for each of the parts. Every id must be below `size`. */
export function marksOf(ids: Ids, size: number): Uint8Array {
  const marks = new Uint8Array(size);
  for (let place = 0; place < ids.length; place++) marks[ids[place] as number] = 1;
  return marks;
}

export function countWhere(ids: Ids, test: PartTest): number {
  let count = 0;
  for (let place = 0; place < ids.length; place++) if (test(ids[place] as number)) count++;
  return count;
}

const WORD = 2 ** 32;

/** Wider digits need fewer passes, but each pass then has more counters than a short list is worth. */
const digitBitsFor = ({ length }: Ids): number => (length > 2 ** 16 ? 16 : 11);

/** One pass of the sort, by the digit of each key that starts at this bit. */
function sortByDigit(ids: Ids, keys: Uint32Array, shift: number, highest: number): [Ids, Uint32Array] {
  const { length } = ids;
  const radix = 1 << digitBitsFor(ids);
  const next = new Uint32Array(Math.min((highest >>> shift) + 1, radix) + 1);
  for (let place = 0; place < length; place++)
    (next[(((keys[place] as number) >>> shift) & (radix - 1)) + 1] as number)++;
  for (let digit = 1; digit < next.length; digit++) (next[digit] as number) += next[digit - 1] as number;
  const sortedIds = new Uint32Array(length);
  const sortedKeys = new Uint32Array(length);
  for (let place = 0; place < length; place++) {
    const key = keys[place] as number;
    const to = (next[(key >>> shift) & (radix - 1)] as number)++;
    sortedIds[to] = ids[place] as number;
    sortedKeys[to] = key;
  }
  return [sortedIds, sortedKeys];
}

/**
 * Sorts by a whole number, the lowest first. Parts with the same number stay in their order. It is a radix sort, which
 * for a long list takes a fraction of the time of comparing.
 */
export function sortBy(ids: Ids, keyOf: (id: number) => number): Ids {
  const keys = new Uint32Array(ids.length);
  let least = Infinity;
  let most = -Infinity;
  for (let place = 0; place < ids.length; place++) {
    const key = keyOf(ids[place] as number);
    keys[place] = key;
    if (key < least) least = key;
    if (key > most) most = key;
  }
  if (most - least >= WORD) {
    const byLowWord = sortBy(ids, (id) => (keyOf(id) - least) % WORD);
    return sortBy(byLowWord, (id) => Math.floor((keyOf(id) - least) / WORD));
  }
  // A key may have wrapped around in its 32 bits, but its distance from the least is still right.
  for (let place = 0; place < keys.length; place++) (keys[place] as number) -= least;
  let sorted: [Ids, Uint32Array] = [ids, keys];
  for (let shift = 0; 2 ** shift <= most - least; shift += digitBitsFor(ids))
    sorted = sortByDigit(...sorted, shift, most - least);
  return sorted[0];
}
