import { joinPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import type {
  Category,
  CategoryDetail,
} from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { Database } from '../../platform/database/tables.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { presentCategory } from '../search/category-filter.ts';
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

async function idAt(db: Database, address: string): Promise<string | undefined> {
  const present = [...(await countedTree(db)).byId.values()].find((node) => node.address === address);
  if (present) return present._id;
  const old = await db
    .selectFrom('old_category_addresses')
    .select('category_id')
    .where('address', '=', address)
    .orderBy('category_id')
    .executeTakeFirst();
  return old && String(old.category_id);
}

async function idNamed(db: Database, text: string): Promise<string | undefined> {
  const key = fold((await presentCategory(db, text)) ?? text);
  const nodes = [...(await countedTree(db)).byId.values()];
  return (
    nodes.find(({ path }) => fold(joinPath(path)) === key) ?? nodes.find(({ name }) => fold(name) === key)
  )?._id;
}

/** The category that has this address, name or path, or else the one that had it before a rename, a move or a merge. */
export async function findCategory(
  db: Database,
  { address, name = '' }: { address?: string; name?: string },
): Promise<CategoryDetail> {
  return categoryDetail(db, (await (address ? idAt(db, address) : idNamed(db, name))) ?? '');
}

/** Today's address of the category that has or had this one. */
export async function presentAddress(db: Database, address: string): Promise<string | undefined> {
  const id = await idAt(db, address);
  return id && (await countedTree(db)).byId.get(id)?.address;
}
