import { splitPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { insertAndRead } from '../../platform/database/prepared.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { CategoryRow } from './category-tables.ts';
import { nextTreeRevision, readStoredTree, type StoredTree } from './stored-tree.ts';

/** Where a part is filed. The path keeps the spelling that was sent, so that sending it again changes nothing. */
export interface Filing {
  id: number | null;
  path: string[];
}

/** An exact path from the top, or a text as the `category` field takes it. */
export type WantedCategory = string[] | string;

export async function insertCategory(
  trx: Transaction,
  tree: StoredTree,
  parentId: number | null,
  name: string,
): Promise<CategoryRow> {
  if (tree.byId.size >= LIMITS.categories)
    throw conflict('too_many_categories', `A shop can have at most ${LIMITS.categories} categories.`);
  const row = await insertAndRead(trx, 'categories', {
    parent_id: parentId,
    name,
    name_key: fold(name),
    slug: tree.freeSlug(parentId, name),
    revision: await nextTreeRevision(trx),
  });
  tree.add(row);
  return row;
}

/**
 * A lone name means the top category of that name, or else the only one of that name anywhere. So a program that sends
 * "Pads" still reaches the category after the owner has moved it under "Brakes".
 */
function pathMeantBy(tree: StoredTree, text: string): string[] {
  if (tree.childNamed(null, text)) return [text];
  const path = splitPath(text);
  if (path.length !== 1) return path;
  const [only, another] = tree.named(text);
  return only && !another ? [...tree.pathOf(only.parent_id), text] : path;
}

/** Gives a function that finds a category, and makes the levels that are missing. It needs the catalogue's lock. */
export function categoryFiler(trx: Transaction): (wanted: WantedCategory) => Promise<Filing> {
  let tree: StoredTree | undefined;
  return async (wanted) => {
    tree ??= await readStoredTree(trx);
    const path = typeof wanted === 'string' ? pathMeantBy(tree, wanted) : wanted;
    let id: number | null = null;
    for (const name of path) {
      const row: CategoryRow = tree.childNamed(id, name) ?? (await insertCategory(trx, tree, id, name));
      id = row.id;
    }
    return { id, path };
  };
}
