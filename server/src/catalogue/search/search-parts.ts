import type { CategoryTile } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { Facets, Suggestions } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { listedParts } from '../parts/listed-parts.ts';
import { type CurrentTerms, readBuyersTerms, readSaleTerms } from '../parts/sale-terms.ts';
import { withWarehouseFilters } from '../parts/warehouse-filters.ts';
import type { Buyer } from '../prices/buyers-list.ts';
import { fitsInIndex } from './bikes/bike-filter.ts';
import type { Entry, Shown } from './catalogue-index.ts';
import { presentCategory, subcategoriesOf, withinCategory } from './category-filter.ts';
import { applyFacets, countFacets } from './facets.ts';
import { withFindings } from './page-json.ts';
import { type BikeSearch, type BikeSelection, selectForBike } from './select-for-bike.ts';
import { stockTest } from './stock-test.ts';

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

type Filter = NonNullable<Search['filter']>;

interface Selected extends BikeSelection {
  /** With today's path, if it named a category by an earlier one. */
  filter: Filter;
  /** What is left of `parts` after the category, brand and stock filters. */
  filtered: readonly Entry[];
  /** It is read only if the filter asks about stock. */
  isInStock: Shown | undefined;
}

async function select(db: Database, search: BikeSearch, terms: CurrentTerms): Promise<Selected> {
  const { filter = {} } = search;
  const selection = await selectForBike(db, search, terms);
  if (filter.categoryId) selection.parts = await withinCategory(db, selection.parts, filter.categoryId);
  const { inStock, orderable } = filter;
  const isInStock =
    (inStock ?? orderable) === undefined ? undefined : await stockTest(db, selection.parts, terms);
  if (isInStock && orderable !== undefined)
    selection.parts = selection.parts.filter((part) => (part.backorder || isInStock(part)) === orderable);
  const by = (filter: Filter): Selected => ({
    ...selection,
    filter,
    isInStock,
    filtered: applyFacets(selection.parts, filter, isInStock ?? (() => true)),
  });
  const asked = by(filter);
  const category =
    filter.category && asked.filtered.length === 0 && (await presentCategory(db, filter.category));
  return category ? by({ ...filter, category }) : asked;
}

/** One page of parts. The index chooses them, and the database gives their price and stock. */
export async function searchParts(db: Database, search: Search, seesStock: boolean): Promise<Found> {
  const { range } = search;
  const terms = await readBuyersTerms(db, search.buyer);
  const {
    index,
    filter,
    parts: selected,
    filtered,
    isInStock,
    match,
    fitFor,
  } = await select(
    db,
    { ...search, filter: await withWarehouseFilters(db, search.filter, seesStock) },
    terms,
  );

  const page = filtered.slice(range[0], range[1] + 1);
  const understood = match?.understood ?? null;
  const fits = fitFor && fitsInIndex(index, page, fitFor);
  const ids = page.map(({ id }) => id);
  const listed = await listedParts(db, ids, terms, seesStock);
  const parts: Part[] = [];
  for (const [place, id] of ids.entries()) {
    const part = listed.get(id);
    if (part) parts.push(withFindings(part, fits?.[place], match?.replaces.get(id)));
  }
  return {
    parts,
    total: filtered.length,
    understood,
    fitFor,
    guessed: match?.guessed ?? false,
    loosened: match?.loosened ?? null,
    missed: match?.missed ?? false,
    facets: async () => countFacets(selected, filter, isInStock ?? (await stockTest(db, selected, terms))),
    subcategories: () => subcategoriesOf(db, filtered, filter.categoryId),
  };
}

/** The id of every part that `searchParts` would list to the team for the filter, over all of its pages. */
export async function matchingIds(db: Database, filter: Filter): Promise<number[]> {
  const { filtered } = await select(
    db,
    { filter: await withWarehouseFilters(db, filter, true) },
    await readSaleTerms(db),
  );
  return filtered.map(({ id }) => id);
}
