import { setImmediate } from 'node:timers/promises';
import type { CategoryTile } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { Facets, Suggestions } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { listedParts } from '../parts/listed-parts.ts';
import { readBuyersTerms, readSaleTerms } from '../parts/sale-terms.ts';
import { withWarehouseFilters } from '../parts/warehouse-filters.ts';
import type { Buyer } from '../prices/buyers-list.ts';
import { fitsInIndex } from './bikes/bike-filter.ts';
import { subcategoriesOf } from './category-filter.ts';
import { completeIndex, currentIndex } from './current-index.ts';
import { findList } from './find-list.ts';
import { withFindings } from './page-json.ts';
import type { BikeSearch } from './select-for-bike.ts';

/** A long page is read in pieces, and other requests have their turn in between. */
const PARTS_A_TURN = 100;

export interface Search extends BikeSearch {
  range: [number, number];
  /** Whose prices the parts have, and are sorted by. */
  buyer?: Buyer;
}

export interface Found extends Suggestions {
  missed: boolean;
  facets(): Promise<Facets>;
  subcategories(): Promise<CategoryTile[]>;
}

/** One page of parts. The index chooses them, and the database gives their price and stock. */
export async function searchParts(db: Database, search: Search, seesStock: boolean): Promise<Found> {
  const { range } = search;
  const terms = await readBuyersTerms(db, search.buyer);
  const filter = await withWarehouseFilters(db, search.filter, seesStock);
  const index = await (seesStock ? completeIndex : currentIndex)(db, terms.revision);
  const { listed, facets, match, fitFor } = await findList(db, index, { ...search, filter }, terms);

  const ids = [...listed.ids.subarray(range[0], range[1] + 1)];
  const fits = fitFor && fitsInIndex(index, ids, fitFor);
  const parts: Part[] = [];
  for (let first = 0; first < ids.length; first += PARTS_A_TURN) {
    if (first > 0) await setImmediate();
    const some = ids.slice(first, first + PARTS_A_TURN);
    const views = await listedParts(db, some, terms, seesStock);
    for (const [place, id] of some.entries()) {
      const part = views.get(id);
      if (part) parts.push(withFindings(part, fits?.[first + place], match?.replaces.get(id)));
    }
  }
  return {
    parts,
    total: listed.ids.length,
    understood: match?.understood ?? null,
    fitFor,
    guessed: match?.guessed ?? false,
    loosened: match?.loosened ?? null,
    missed: match?.missed ?? false,
    facets,
    subcategories: () => subcategoriesOf(db, index, listed, filter?.categoryId),
  };
}

/** The id of every part that `searchParts` would list to the team for the filter, over all of its pages. */
export async function matchingIds(db: Database, asked: NonNullable<Search['filter']>): Promise<number[]> {
  const filter = await withWarehouseFilters(db, asked, true);
  const { listed } = await findList(db, await completeIndex(db), { filter }, await readSaleTerms(db));
  return [...listed.ids];
}
