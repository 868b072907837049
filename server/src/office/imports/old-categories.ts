import { readFormerNames } from '../../catalogue/categories/former-names.ts';
import { readStoredTree } from '../../catalogue/categories/stored-tree.ts';
import type { Database } from '../../platform/database/tables.ts';
import { storeRedirects } from '../../site/redirects/store-redirects.ts';
import type { Entry } from './entries/entry.ts';
import { splitList } from './values/lists.ts';

/** The old shop's address of a category, and the category's names from the top down. */
export type OldCategory = [from: string, path: string[]];

export function oldCategoriesOf(entries: Entry[]): OldCategory[] {
  const seen = new Set<string>();
  const found = new Map<string, OldCategory>();
  for (const { reading, values } of entries) {
    const { format } = reading;
    const text = values.categoryPath ?? values.category;
    if (!format.oldCategoryPath || !text || seen.has(text)) continue;
    seen.add(text);
    const names = values.categoryPath ? splitList(text, '>') : [text];
    for (let levels = names.length; levels >= (format.hasCategoryTree ? 1 : names.length); levels--) {
      const path = names.slice(0, levels);
      found.set(JSON.stringify(path), [format.oldCategoryPath(path), path]);
    }
  }
  return [...found.values()];
}

/** To be called once the parts are in, since the categories are made with them. */
export async function redirectOldCategories(db: Database, categories: OldCategory[]): Promise<void> {
  if (categories.length === 0) return;
  const tree = await readStoredTree(db);
  const presentPath = await readFormerNames(db);
  const targets = new Map<string, string>();
  for (const [from, written] of categories) {
    const path = presentPath(written) ?? written;
    const row = tree.at(path) ?? (path.length === 1 ? tree.named(path.join())[0] : undefined);
    if (!row) continue;
    const address = tree.addressOf(row.id);
    // Shopify has one collection for a type that stands in several places, and the filter by name finds them all.
    const isShared = (targets.get(from) ?? address) !== address;
    targets.set(from, isShared ? `/parts?${new URLSearchParams({ category: row.name })}` : address);
  }
  const redirects = [...targets].map(([from, to]) => ({ from, to }));
  await storeRedirects(db, redirects);
}
