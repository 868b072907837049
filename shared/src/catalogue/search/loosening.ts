import type { Loosened } from './search-schemas.ts';

/** Tells whoever searched that the parts are for other words than theirs. */
export function describeLoosening({ searchedFor, leftOut }: Loosened): string {
  return leftOut.length > 0
    ? `No part matches every word, so these are the results for “${searchedFor}”, without “${leftOut.join(' ')}”.`
    : `No part has that exact spelling, so these are the closest matches for “${searchedFor}”.`;
}
