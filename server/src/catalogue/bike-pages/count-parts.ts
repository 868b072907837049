import type { BikeCategory, BikePage } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-page-schemas';
import type { Years } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { coversYear } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import { type Model, slotOf, yearsOf } from '../search/bikes/model-index.ts';
import type { CatalogueIndex, Entry } from '../search/catalogue-index.ts';
import { type CategoryNode, firstChoice } from '../search/category-tree.ts';

type Counts = Map<number | null, number>;

interface Listed {
  /** The visible parts that are listed for the year or, without one, for any. */
  parts: Entry[];
  /** The different ranges of years that visible parts are listed for. */
  ranges: Years[];
}

export function listedFor(index: CatalogueIndex, models: Model[], year: number | null): Listed {
  const parts = new Set<Entry>();
  const ranges = new Map<number, Years>();
  for (const { rows } of models) {
    for (const row of rows) {
      const part = index.slots[slotOf(row)];
      if (!part || part.hidden) continue;
      const years = yearsOf(row);
      ranges.set((years.yearFrom ?? 0) * 10_000 + (years.yearTo ?? 0), years);
      if (!year || coversYear(years, year)) parts.add(part);
    }
  }
  return { parts: [...parts], ranges: [...ranges.values()] };
}

function countByCategory(parts: Entry[]): Counts {
  const counts: Counts = new Map();
  for (const { shelf } of parts) counts.set(shelf.categoryId, (counts.get(shelf.categoryId) ?? 0) + 1);
  return counts;
}

function universalCounts(index: CatalogueIndex): Counts {
  return index.remember('universal by category', () =>
    countByCategory(
      index.universalSlots.flatMap((slot) => index.slots[slot] ?? []).filter(({ hidden }) => !hidden),
    ),
  );
}

function inBranch(node: CategoryNode, counts: Counts): number {
  return node.children.reduce(
    (sum, child) => sum + inBranch(child, counts),
    counts.get(Number(node._id)) ?? 0,
  );
}

/** Counts as the catalogue's lists do for a bike: its listed parts and the universal ones, each once. */
export function countParts(
  index: CatalogueIndex,
  top: CategoryNode[],
  parts: Entry[],
): Pick<BikePage, 'count' | 'listed' | 'categories'> {
  const listed = countByCategory(parts);
  const shown = countByCategory(parts.filter(({ universal }) => !universal));
  for (const [id, count] of universalCounts(index)) shown.set(id, count + (shown.get(id) ?? 0));

  function tileOf(node: CategoryNode): BikeCategory {
    const { _id, name, address, picture } = node;
    return { _id, name, address, picture, count: inBranch(node, shown), listed: inBranch(node, listed) };
  }
  const hasParts = ({ count }: BikeCategory): boolean => count > 0;

  return {
    count: [...shown.values()].reduce((sum, count) => sum + count, 0),
    listed: parts.length,
    categories: firstChoice(top)
      .map((node) => ({ ...tileOf(node), children: node.children.map(tileOf).filter(hasParts) }))
      .filter(hasParts),
  };
}
