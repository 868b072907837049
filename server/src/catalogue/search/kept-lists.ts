import type { CatalogueIndex } from './catalogue-index.ts';
import type { Ids } from './id-lists.ts';

// A list is made in steps: the search selects and sorts, the filters narrow that down, and the facets count it. Each
// step's result is kept under its arguments and the serial number of the list that it was made from.

export interface Listed {
  ids: Ids;
  /** No other list ever has it. */
  serial: number;
}

let serial = 0;

/** `madeFrom` must hold all that the list depends on, other than the parts' details. */
export function keptList<List extends { ids: Ids }>(
  index: CatalogueIndex,
  madeFrom: unknown[],
  make: () => List,
): List & Listed {
  return index.keep(
    JSON.stringify(madeFrom),
    () => Object.assign(make(), { serial: ++serial }),
    ({ ids }) => ids.length,
  );
}
