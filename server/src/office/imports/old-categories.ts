import { readStoredTree } from '../../catalogue/categories/stored-tree.ts';
import type { Database } from '../../platform/database/tables.ts';
import { storeRedirects } from '../../site/redirects/store-redirects.ts';
import type { Entry } from './entries/entry.ts';
import { splitList } from './values/lists.ts';

/** The old shop's address of a category, and the category's names from the top down. */
export type OldCategory = [from: string, path: string[]];

export function oldCategoriesOf(entries: Entry[]): OldCategory[] {
  const seen = new Set<string>();
  const found = new Map<string, string[]>();
  for (const { reading, values } of entries) {
    const { format } = reading;
    const text = values.categoryPath ?? values.category;
    if (!format.oldCategoryPath || !text || seen.has(text)) continue;
    seen.add(text);
    const names = values.categoryPath ? splitList(text, '>') : [text];
    for (let levels = names.length; levels >= (format.hasCategoryTree ? 1 : names.length); levels--) {
      const path = names.slice(0, levels);
      const from = format.oldCategoryPath(path);
      if (!found.has(from)) found.set(from, path);
    }
  }
  return [...found];
}

/** To be called once the parts are in, since the categories are made with them. */
export async function redirectOldCategories(db: Database, categories: OldCategory[]): Promise<void> {
  if (categories.length === 0) return;
  const tree = await readStoredTree(db);
  const redirects = categories.flatMap(([from, path]) => {
    let id: number | null = null;
    for (const name of path) {
      id = tree.childNamed(id, name)?.id ?? null;
      if (id === null) break;
    }
    return id === null ? [] : { from, to: tree.addressOf(id) };
  });
  await storeRedirects(db, redirects);
}
