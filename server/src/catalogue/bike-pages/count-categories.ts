import type { BikeCategory, BikePage } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-page-schemas';
import { type CategoryNode, type Counts, firstChoice } from '../search/category-tree.ts';
import type { Tally } from './tally-parts.ts';

function inBranch(node: CategoryNode, counts: Counts): number {
  return node.children.reduce(
    (sum, child) => sum + inBranch(child, counts),
    counts.get(Number(node._id)) ?? 0,
  );
}

function inAll(counts: Counts): number {
  return [...counts.values()].reduce((sum, count) => sum + count, 0);
}

/** The first two levels of categories that have parts for the bike. */
export function countCategories(
  top: CategoryNode[],
  { listed, shown }: Tally,
): Pick<BikePage, 'count' | 'listed' | 'categories'> {
  function tileOf(node: CategoryNode): BikeCategory {
    const { _id, name, address, picture } = node;
    return { _id, name, address, picture, count: inBranch(node, shown), listed: inBranch(node, listed) };
  }
  const hasParts = ({ count }: BikeCategory): boolean => count > 0;

  return {
    count: inAll(shown),
    listed: inAll(listed),
    categories: firstChoice(top)
      .map((node) => ({ ...tileOf(node), children: node.children.map(tileOf).filter(hasParts) }))
      .filter(hasParts),
  };
}
