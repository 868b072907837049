import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import type { CatalogueIndex } from './catalogue-index.ts';

/** Follows the chain of parts that supersede this one, and gives the newest that is not hidden. */
export function replacementOf({ parts }: CatalogueIndex, id: number): number | undefined {
  let next = parts.supersededBy(id);
  if (!next) return undefined;
  const chain = new Set<number>();
  // While changes are being read, an old link and a new one can look like a loop.
  for (; parts.exists(next) && !chain.has(next); next = parts.supersededBy(next)) chain.add(next);
  return [...chain].findLast(parts.isVisible);
}

/** The superseded part's number that the key was found in, as the owner wrote it. */
export function oldNumberOf({ parts }: CatalogueIndex, id: number, key: string): string | undefined {
  const oldNumbers: string[] = JSON.parse(parts.text(id, 'oldNumbers'));
  return (
    oldNumbers.find((number) => keyOf(number) === key) ??
    oldNumbers.find((number) => keyOf(number).includes(key))
  );
}
