import type { PartFilter } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { Choice, Facets } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { type SqlBool, sql } from 'kysely';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { inStock } from '../parts/find-parts.ts';
import type { SaleTerms } from '../parts/sale-terms.ts';
import type { Entry, Label, Shown } from './catalogue-index.ts';
import { mergeSpellings } from './spellings.ts';

const FEW = 500;
/**
 * This repeats the condition of the partial index `parts_scarce`, so that the database can use it. Every sold-out part
 * meets it, whether the quantity limits are strict or inclusive.
 */
const SCARCE = sql<SqlBool>`on_hand - reserved < minqty + 2`;

/** Gives the ids of sold-out parts. For a long list it is quicker to read all of them, so others may be included. */
export async function soldOutAmong(
  db: Database,
  parts: readonly Entry[],
  terms: SaleTerms,
): Promise<Set<number>> {
  const all = db
    .selectFrom('parts')
    .select(sql<string | null>`string_agg(cast(id as text), ',')`.as('ids'))
    .where(SCARCE)
    .where((row) => row.not(inStock(terms)));
  const query =
    parts.length > FEW
      ? all
      : all.where(
          isAmong(
            db,
            'id',
            parts.map(({ id }) => id),
          ),
        );
  const { ids } = await query.executeTakeFirstOrThrow();
  return new Set(ids?.split(',').map(Number));
}

function testsOf(filter: PartFilter, soldOut: Set<number>): Record<'category' | 'brand' | 'stock', Shown> {
  const [category, brand] = [fold(filter.category ?? ''), fold(filter.brand ?? '')];
  return {
    category: (part) => !category || part.category.key === category,
    brand: (part) => !brand || part.brand.key === brand,
    stock: (part) => filter.inStock === undefined || filter.inStock !== soldOut.has(part.id),
  };
}

export function applyFacets(
  parts: readonly Entry[],
  filter: PartFilter,
  soldOut: Set<number>,
): readonly Entry[] {
  if (!filter.category && !filter.brand && filter.inStock === undefined) return parts;
  const { category, brand, stock } = testsOf(filter, soldOut);
  return parts.filter((part) => category(part) && brand(part) && stock(part));
}

function choicesOf(counts: Map<Label, number>): Choice[] {
  return mergeSpellings([...counts].flatMap(([label, count]) => (label.text ? { ...label, count } : [])));
}

export function countFacets(parts: readonly Entry[], filter: PartFilter, soldOut: Set<number>): Facets {
  const tests = testsOf(filter, soldOut);
  const [categories, brands] = [new Map<Label, number>(), new Map<Label, number>()];
  let stocked = 0;
  for (const part of parts) {
    const [category, brand, stock] = [tests.category(part), tests.brand(part), tests.stock(part)];
    if (brand && stock) categories.set(part.category, (categories.get(part.category) ?? 0) + 1);
    if (category && stock) brands.set(part.brand, (brands.get(part.brand) ?? 0) + 1);
    if (category && brand && !soldOut.has(part.id)) stocked++;
  }
  return { categories: choicesOf(categories), brands: choicesOf(brands), inStock: stocked };
}
