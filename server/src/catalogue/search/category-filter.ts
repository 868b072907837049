import { joinPath, splitPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import type { CategoryTile } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { Database } from '../../platform/database/tables.ts';
import { readFormerNames } from '../categories/former-names.ts';
import { treeStamp } from '../categories/stored-tree.ts';
import type { CatalogueIndex } from './catalogue-index.ts';
import { type CategoryNode, COUNT_SIZE, countByCategory, countedTree, firstChoice } from './category-tree.ts';
import { currentIndex } from './current-index.ts';
import type { Listed } from './kept-lists.ts';
import type { Shelf } from './labels.ts';

/** A lone name matches at any level, and a path from the top. Both include the levels below. */
export function inCategoryNamed(text: string): (shelf: Shelf) => boolean {
  const whole = fold(text);
  const keys = splitPath(whole);
  return ({ levels }) =>
    levels.some(({ key }) => key === whole) ||
    (keys.length > 0 && keys.every((key, level) => levels[level]?.key === key));
}

/** Today's path for a name or a path from before a rename, a move or a merge. */
export async function presentCategory(db: Database, text: string): Promise<string | undefined> {
  const index = await currentIndex(db);
  const presentPath = await index.rememberRead(`former:${await treeStamp(db)}`, () => readFormerNames(db));
  const path = presentPath(text);
  return path && joinPath(path);
}

function idsInBranch(node: CategoryNode): number[] {
  return [Number(node._id), ...node.children.flatMap(idsInBranch)];
}

/** The ids of the category and of those below it. */
export async function categoriesWithin(db: Database, id: string): Promise<number[]> {
  const node = (await countedTree(db)).byId.get(id);
  return node ? idsInBranch(node) : [];
}

/** The next choice of categories below `parentId`, or from the top, each with the number of these parts in it. */
export async function subcategoriesOf(
  db: Database,
  index: CatalogueIndex,
  { unsorted, serial }: Listed,
  parentId: string | undefined,
): Promise<CategoryTile[]> {
  const { top, byId } = await countedTree(db);
  const counts = index.keep(
    `by category ${serial}`,
    () => countByCategory(index, unsorted),
    ({ size }) => size * COUNT_SIZE,
  );
  const nodes = firstChoice(parentId ? (byId.get(parentId)?.children ?? []) : top);
  return nodes.flatMap((node) => {
    const { _id, name, address, picture } = node;
    const count = idsInBranch(node).reduce((sum, id) => sum + (counts.get(id) ?? 0), 0);
    return count > 0 ? { _id, name, address, picture, count } : [];
  });
}
