import type { Facets } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import type { Database } from '../../platform/database/tables.ts';
import type { CurrentTerms } from '../parts/sale-terms.ts';
import { FLAGS } from './blocks/block.ts';
import type { CatalogueIndex } from './catalogue-index.ts';
import { categoriesWithin, presentCategory } from './category-filter.ts';
import { currentStock } from './current-stock.ts';
import { applyFacets, countFacets } from './facets.ts';
import { keep } from './id-lists.ts';
import { keptList, type Listed, narrowedList } from './kept-lists.ts';
import { orderBy, priceStamp } from './part-order.ts';
import { type BikeSearch, type BikeSelection, selectForBike } from './select-for-bike.ts';

/** What a choice of a facet takes in memory, in ids. */
const CHOICE_SIZE = 15;

export interface FoundList extends Pick<BikeSelection, 'fitFor' | 'match'> {
  /** The parts that pass every filter, in their order. */
  listed: Listed;
  facets(): Promise<Facets>;
}

/** The test of stock, and a stamp that changes whenever its answer for some part may have. */
async function stockTest(db: Database, terms: CurrentTerms) {
  const stock = await currentStock(db, terms);
  return { isInStock: stock.inStock(terms), stamp: `${stock.turns} ${terms.quantityLimits}` };
}

const STOCK_NOT_ASKED = { isInStock: () => true, stamp: '' };

export async function findList(
  db: Database,
  index: CatalogueIndex,
  search: BikeSearch,
  terms: CurrentTerms,
): Promise<FoundList> {
  const { sort, bike, chosen, onlyForBike, mayLeaveOut } = search;
  const { category, categoryId, brand, inStock, orderable, ...selecting } = search.filter ?? {};
  const categories = categoryId ? await categoriesWithin(db, categoryId) : undefined;
  const stock = (inStock ?? orderable) === undefined ? STOCK_NOT_ASKED : await stockTest(db, terms);
  const order = await orderBy(db, index, sort?.[0] ?? 'id', terms);

  const query = { filter: selecting, sort, bike, chosen, onlyForBike, mayLeaveOut };
  const sales = selecting.sale && priceStamp(index, terms);
  const selection = keptList(index, [query, order.stamp, sales], () => selectForBike(index, query, order));

  let selected: Listed = selection;
  if (categories) {
    selected = narrowedList(index, selected, ['within', categories], (ids) => {
      const wanted = new Set<number | null>(categories);
      return keep(
        ids,
        index.parts.shelf.where((shelf) => wanted.has(shelf.categoryId)),
      );
    });
  }
  if (orderable !== undefined) {
    selected = narrowedList(index, selected, ['orderable', orderable, stock.stamp], (ids) =>
      keep(ids, (id) => (index.parts.has(id, FLAGS.backorder) || stock.isInStock(id)) === orderable),
    );
  }

  const filter = { category, brand, inStock };
  const filtered = (): Listed =>
    category || brand || inStock !== undefined
      ? narrowedList(index, selected, [filter, stock.stamp], (ids) =>
          applyFacets(index, ids, filter, stock.isInStock),
        )
      : selected;
  let listed = filtered();
  if (category && listed.ids.length === 0) {
    // The category may have been named by a path from before a rename, a move or a merge.
    filter.category = (await presentCategory(db, category)) ?? category;
    listed = filtered();
  }

  async function facets(): Promise<Facets> {
    const { isInStock, stamp } = stock === STOCK_NOT_ASKED ? await stockTest(db, terms) : stock;
    return index.keep(
      JSON.stringify(['facets', selected.serial, filter, stamp, priceStamp(index, terms)]),
      () => countFacets(index, selected.unsorted, filter, isInStock),
      ({ categories, brands }) => (categories.length + brands.length) * CHOICE_SIZE,
    );
  }
  return { listed, facets, fitFor: selection.fitFor, match: selection.match };
}
