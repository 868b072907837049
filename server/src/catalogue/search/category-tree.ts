import type { Category } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { readStoredTree, treeStamp } from '../categories/stored-tree.ts';
import { FLAGS } from './blocks/block.ts';
import type { CatalogueIndex } from './catalogue-index.ts';
import { currentIndex } from './current-index.ts';
import type { Ids } from './id-lists.ts';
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

/** Numbers of parts, by the id of their own category. */
export type Counts = Map<number | null, number>;

/** What one of those takes in memory, in ids. */
export const COUNT_SIZE = 8;

export function countByCategory({ parts }: CatalogueIndex, ids: Ids, counts: Counts = new Map()): Counts {
  for (const [{ categoryId }, count] of parts.shelf.count(ids))
    counts.set(categoryId, (counts.get(categoryId) ?? 0) + count);
  return counts;
}

/** Each category's oldest visible part with a picture, so that its picture stays while parts are added. */
function picturedParts(index: CatalogueIndex): Map<number | null, number> {
  const { parts } = index;
  const oldest = new Map<number | null, number>();
  for (const [{ categoryId }, id] of parts.shelf.firstWith(index.visible(), (id) =>
    parts.has(id, FLAGS.hasPicture),
  ))
    oldest.set(categoryId, Math.min(id, oldest.get(categoryId) ?? id));
  return oldest;
}

function tallyParts(index: CatalogueIndex) {
  return index.remember('categories', () => ({
    count: countByCategory(index, index.visible()),
    hiddenCount: countByCategory(index, index.all(index.parts.isHidden)),
    pictured: picturedParts(index),
  }));
}

async function countTree(db: Database, index: CatalogueIndex): Promise<CountedTree> {
  const tallies = tallyParts(index);
  const stored = await readStoredTree(db);
  const ids = [...tallies.pictured.values()];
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
      const children = nodesUnder(id);
      const sum = (field: 'count' | 'hiddenCount'): number =>
        children.reduce((total, child) => total + child[field], tallies[field].get(id) ?? 0);
      const borrowed =
        pictures.get(tallies.pictured.get(id) ?? 0) ?? children.find(({ picture }) => picture)?.picture;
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
