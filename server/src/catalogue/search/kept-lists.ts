import type { CatalogueIndex } from './catalogue-index.ts';
import { type Ids, keep, marksOf } from './id-lists.ts';

// A list is made in steps: the search selects and sorts, the filters narrow that down, and the facets count it. Each
// step's result is kept under its arguments and the serial number of the list that it was made from.

export interface Listed {
  ids: Ids;
  /** The same in the order of their ids. */
  unsorted: Ids;
  /** No other list ever has it. */
  serial: number;
}

let serial = 0;

/** `madeFrom` must hold all that the list depends on, other than the parts' details. */
export function keptList<List extends Omit<Listed, 'serial'>>(
  index: CatalogueIndex,
  madeFrom: unknown[],
  make: () => List,
): List & Listed {
  return index.keep(
    JSON.stringify(madeFrom),
    () => Object.assign(make(), { serial: ++serial }),
    ({ ids, unsorted }) => (ids === unsorted ? ids.length : 2 * ids.length),
  );
}

/** What a filter leaves of a list. `by` must hold all that the filter depends on. */
export function narrowedList(
  index: CatalogueIndex,
  list: Listed,
  by: unknown[],
  filter: (ids: Ids) => Ids,
): Listed {
  return keptList(index, [list.serial, ...by], () => {
    const unsorted = filter(list.unsorted);
    if (list.ids === list.unsorted) return { ids: unsorted, unsorted };
    const isLeft = marksOf(unsorted, index.parts.size);
    return { ids: keep(list.ids, (id) => isLeft[id] === 1), unsorted };
  });
}
