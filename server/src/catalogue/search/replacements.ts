import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import type { CatalogueIndex, Entry } from './catalogue-index.ts';

/** Follows the chain of parts that supersede this one, and gives the newest that is not hidden. */
export function replacementOf(index: CatalogueIndex, part: Entry): Entry | undefined {
  if (!part.supersededBy) return undefined;
  const chain = new Set<Entry>();
  let next = index.byId.get(part.supersededBy);
  // While changes are being read, an old link and a new one can look like a loop.
  for (; next && !chain.has(next); next = index.byId.get(next.supersededBy ?? 0)) chain.add(next);
  return [...chain].findLast(({ hidden }) => !hidden);
}

/** The superseded part's number that the key was found in, as the owner wrote it. */
export function oldNumberOf({ oldNumbers = [] }: Entry, key: string): string | undefined {
  return (
    oldNumbers.find((number) => keyOf(number) === key) ??
    oldNumbers.find((number) => keyOf(number).includes(key))
  );
}
