import type { Category } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { readStoredTree, treeStamp } from '../categories/stored-tree.ts';
import type { CatalogueIndex } from './catalogue-index.ts';
import { currentIndex } from './current-index.ts';
import { inIdOrder } from './part-order.ts';
import { NATURAL } from './spellings.ts';

export interface CategoryNode extends Category {
  hiddenCount: number;
  children: CategoryNode[];
}

/** Every category, also those without parts. */
export interface CountedTree {
  top: CategoryNode[];
  byId: Map<string, CategoryNode>;
}

interface Tally {
  count: number;
  hiddenCount: number;
  /** The oldest visible part with a picture, so that a category's picture stays while parts are added. */
  pictured?: number;
}

function tallyParts(index: CatalogueIndex): Map<number | null, Tally> {
  const tallies = new Map<number | null, Tally>();
  for (const { id, shelf, hidden, hasPicture } of inIdOrder(index)) {
    const tally = tallies.get(shelf.categoryId) ?? { count: 0, hiddenCount: 0 };
    tallies.set(shelf.categoryId, tally);
    tally[hidden ? 'hiddenCount' : 'count']++;
    if (hasPicture && !hidden) tally.pictured ??= id;
  }
  return tallies;
}

async function countTree(db: Database, index: CatalogueIndex): Promise<CountedTree> {
  const tallies = tallyParts(index);
  const stored = await readStoredTree(db);
  const ids = [...tallies.values()].flatMap(({ pictured }) => pictured ?? []);
  const lenders = await db
    .selectFrom('parts')
    .select(['id', 'img'])
    .where(isAmong(db, 'id', ids))
    .execute();
  const pictures = new Map(lenders.map(({ id, img }) => [id, img]));
  const byId = new Map<string, CategoryNode>();

  function nodesUnder(parentId: number | null): CategoryNode[] {
    const rows = stored.childrenOf(parentId).sort((a, b) => NATURAL.compare(a.name, b.name));
    return rows.map(({ id, name, img, description }) => {
      const own = tallies.get(id);
      const children = nodesUnder(id);
      const sum = (field: 'count' | 'hiddenCount'): number =>
        children.reduce((total, child) => total + child[field], own?.[field] ?? 0);
      const borrowed = pictures.get(own?.pictured ?? 0) ?? children.find(({ picture }) => picture)?.picture;
      const node = {
        _id: String(id),
        parentId: parentId === null ? null : String(parentId),
        name,
        path: stored.pathOf(id),
        address: stored.addressOf(id),
        img,
        picture: img || (borrowed ?? ''),
        description,
        count: sum('count'),
        hiddenCount: sum('hiddenCount'),
        children,
      };
      byId.set(node._id, node);
      return node;
    });
  }

  return { top: nodesUnder(null), byId };
}

/** It is kept until a part or a category changes, and callers share it. */
export async function countedTree(db: Database): Promise<CountedTree> {
  const index = await currentIndex(db);
  return index.rememberRead(`tree:${await treeStamp(db)}`, () => countTree(db, index));
}

function onSale(nodes: CategoryNode[]): CategoryNode[] {
  return nodes.filter(({ count }) => count > 0).map((node) => ({ ...node, children: onSale(node.children) }));
}

/** The categories that have visible parts, in alphabetical order. */
export async function categoryTree(db: Database): Promise<CategoryNode[]> {
  return onSale((await countedTree(db)).top);
}

/** Steps down past levels that offer no choice, such as the "Vehicles & Parts" that an imported tree starts with. */
export function firstChoice(nodes: CategoryNode[]): CategoryNode[] {
  const [only, another] = nodes.filter(({ count }) => count > 0);
  return only && !another && only.children.some(({ count }) => count > 0)
    ? firstChoice(only.children)
    : nodes;
}
