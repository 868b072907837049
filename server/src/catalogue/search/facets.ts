import type { PartFilter } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { Choice, Facets } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { Database } from '../../platform/database/tables.ts';
import type { CatalogueIndex } from './catalogue-index.ts';
import { inCategoryNamed } from './category-filter.ts';
import { currentIndex } from './current-index.ts';
import { countWhere, type Ids, keep, type PartTest } from './id-lists.ts';
import type { Label, Shelf } from './labels.ts';
import { mergeSpellings } from './spellings.ts';

type Narrow = (ids: Ids) => Ids;

function filtersOf(
  { parts }: CatalogueIndex,
  { category, brand, inStock }: PartFilter,
  isInStock: PartTest,
): Record<'byCategory' | 'byBrand' | 'byStock', Narrow> {
  const by =
    (test: PartTest | undefined): Narrow =>
    (ids) =>
      test ? keep(ids, test) : ids;
  const brandKey = fold(brand ?? '');
  return {
    byCategory: by(category ? parts.shelf.where(inCategoryNamed(category)) : undefined),
    byBrand: by(brandKey ? parts.brand.where(({ key }) => key === brandKey) : undefined),
    byStock: by(inStock === undefined ? undefined : (id) => isInStock(id) === inStock),
  };
}

export function applyFacets(index: CatalogueIndex, ids: Ids, filter: PartFilter, isInStock: PartTest): Ids {
  const { byCategory, byBrand, byStock } = filtersOf(index, filter, isInStock);
  return byStock(byBrand(byCategory(ids)));
}

export function choicesOf(counts: Iterable<[Label, number]>): Choice[] {
  return mergeSpellings([...counts].flatMap(([{ key, text }, count]) => (text ? { key, text, count } : [])));
}

/** A part counts once under each name of its path. */
function countLevels(shelves: Map<Shelf, number>): [Label, number][] {
  return [...shelves].flatMap(([{ levels }, count]) =>
    levels
      .filter((level) => level === levels.findLast(({ key }) => key === level.key))
      .map((level): [Label, number] => [level, count]),
  );
}

/** The brands that have visible parts, in alphabetical order. It is kept until a part changes. */
export async function brandCounts(db: Database): Promise<Choice[]> {
  const index = await currentIndex(db);
  return index.remember('brands', () => choicesOf(index.parts.brand.count(index.visible())));
}

/** Each filter's counts are of the parts that pass the other two. */
export function countFacets(
  index: CatalogueIndex,
  ids: Ids,
  filter: PartFilter,
  isInStock: PartTest,
): Facets {
  const { parts } = index;
  const { byCategory, byBrand, byStock } = filtersOf(index, filter, isInStock);
  const inCategory = byCategory(ids);
  const ofBoth = byBrand(inCategory);
  const time = Date.now();
  const onSale = countWhere(byStock(ofBoth), (id) => parts.isOnSale(id, time));
  return {
    categories: choicesOf(countLevels(parts.shelf.count(byStock(byBrand(ids))))),
    brands: choicesOf(parts.brand.count(byStock(inCategory))),
    inStock: countWhere(ofBoth, isInStock),
    ...(onSale > 0 && { onSale }),
  };
}
