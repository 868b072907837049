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

const RADIX = 2048;

/**
 * Sorts by a whole number, the lowest first. Parts with the same number stay in their order. It is a radix sort, which
 * for a long list takes a tenth of the time of comparing.
 */
export function sortBy(unsorted: Ids, keyOf: (id: number) => number): Ids {
  const { length } = unsorted;
  let [ids, keys] = [unsorted, new Float64Array(length)];
  let [least, most] = [Infinity, -Infinity];
  for (let place = 0; place < length; place++) {
    const key = keyOf(ids[place] as number);
    keys[place] = key;
    if (key < least) least = key;
    if (key > most) most = key;
  }
  for (let unit = 1; unit <= most - least; unit *= RADIX) {
    const digitAt = (place: number): number => (((keys[place] as number) - least) / unit) & (RADIX - 1);
    const next = new Uint32Array(Math.min((most - least) / unit + 2, RADIX + 1));
    for (let place = 0; place < length; place++) (next[digitAt(place) + 1] as number)++;
    for (let digit = 1; digit < next.length; digit++) (next[digit] as number) += next[digit - 1] as number;
    const [sortedIds, sortedKeys] = [new Uint32Array(length), new Float64Array(length)];
    for (let place = 0; place < length; place++) {
      const to = (next[digitAt(place)] as number)++;
      sortedIds[to] = ids[place] as number;
      sortedKeys[to] = keys[place] as number;
    }
    [ids, keys] = [sortedIds, sortedKeys];
  }
  return ids;
}
