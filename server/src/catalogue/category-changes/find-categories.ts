import type {
  Category,
  CategoryDetail,
} from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { Database } from '../../platform/database/tables.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { type CategoryNode, type CountedTree, countedTree } from '../search/category-tree.ts';

function categoryView(
  { children: _children, hiddenCount, ...category }: CategoryNode,
  isTeam: boolean,
): Category {
  return isTeam ? { ...category, hiddenCount } : category;
}

/** Each category comes before those below it. Without `all`, only those that have visible parts. */
export async function listCategories(db: Database, all: boolean): Promise<Category[]> {
  const flatten = (nodes: CategoryNode[]): Category[] =>
    nodes
      .filter(({ count }) => all || count > 0)
      .flatMap((node) => [categoryView(node, all), ...flatten(node.children)]);
  return flatten((await countedTree(db)).top);
}

function trailOf(tree: CountedTree, id: string | null): CategoryDetail['trail'] {
  const node = tree.byId.get(id ?? '');
  return node
    ? [...trailOf(tree, node.parentId), { _id: node._id, name: node.name, address: node.address }]
    : [];
}

export async function categoryDetail(db: Database, id: string): Promise<CategoryDetail> {
  const tree = await countedTree(db);
  const node = tree.byId.get(id);
  if (!node) throw notFound('category');
  return { ...categoryView(node, false), trail: trailOf(tree, id) };
}

/** The category that has this address or name, or else the one that had it before a rename, a move or a merge. */
export async function findCategory(
  db: Database,
  { address = '', name = '' }: { address?: string; name?: string },
): Promise<CategoryDetail> {
  const key = fold(name);
  const nodes = [...(await countedTree(db)).byId.values()];
  const present = nodes.find((node) => (address ? node.address === address : fold(node.name) === key));
  if (present) return categoryDetail(db, present._id);
  const old = await db
    .selectFrom('old_category_addresses')
    .select('category_id')
    .where(address ? 'address' : 'name_key', '=', address || key)
    .orderBy('category_id')
    .executeTakeFirst();
  return categoryDetail(db, String(old?.category_id));
}
