/** A list of texts in one string, which takes less memory than a string for each and is loaded in one piece. */
export interface Texts {
  all: string;
  /** Where each text starts, and then where the last one ends. */
  starts: Uint32Array;
}

export function textsOf(list: string[]): Texts {
  const starts = new Uint32Array(list.length + 1);
  for (let place = 0, end = 0; place < list.length; place++) {
    end += list[place]?.length ?? 0;
    starts[place + 1] = end;
  }
  return { all: list.join(''), starts };
}

export function countOf({ starts }: Texts): number {
  return starts.length - 1;
}

/** Empty past the end of the list. */
export function textAt({ all, starts }: Texts, place: number): string {
  return all.slice(starts[place] ?? 0, starts[place + 1] ?? 0);
}

/** A text from `textAt` keeps all of its list in memory, and this copy does not. */
export function copyOf(text: string): string {
  return Buffer.from(text).toString();
}

/** Compares one of the texts with a stretch of another string as `<` would, without making a string of either. */
export function compareAt(
  { all, starts }: Texts,
  place: number,
  other: string,
  from = 0,
  to = other.length,
): number {
  const start = starts[place] ?? 0;
  const length = (starts[place + 1] ?? 0) - start;
  for (let at = 0, shared = Math.min(length, to - from); at < shared; at++) {
    const difference = all.charCodeAt(start + at) - other.charCodeAt(from + at);
    if (difference !== 0) return difference;
  }
  return length - (to - from);
}

/** Among sorted texts, the place of the first that is not below `text`. */
export function placeOf(texts: Texts, text: string): number {
  let first = 0;
  for (let end = countOf(texts); first < end; ) {
    const middle = (first + end) >> 1;
    if (compareAt(texts, middle, text) < 0) first = middle + 1;
    else end = middle;
  }
  return first;
}

/** The list with some texts replaced or added. It is the same object if none of them differs. */
export function withTexts(old: Texts, changed: Map<number, string>): Texts {
  if ([...changed].every(([place, text]) => place < countOf(old) && textAt(old, place) === text)) return old;
  const length = Math.max(countOf(old), Math.max(...changed.keys()) + 1);
  return textsOf(Array.from({ length }, (_, place) => changed.get(place) ?? textAt(old, place)));
}
