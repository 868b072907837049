import { splitPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { Database } from '../../platform/database/tables.ts';
import { digestOf } from '../../platform/digest.ts';
import type { WantedCategory } from './file-parts.ts';
import { readStoredTree } from './stored-tree.ts';

/** Gives today's path for a name or a path that the owner has since changed, and undefined for any other. */
export type PresentPath = (wanted: WantedCategory) => string[] | undefined;

/** A digest, because PostgreSQL cannot index a long path. */
export function pathKey(path: string[]): string {
  return digestOf(JSON.stringify(path.map(fold)));
}

/** A category that has a name or a path today goes before one that had it. */
export async function readFormerNames(db: Database): Promise<PresentPath> {
  const former = await db.selectFrom('old_category_addresses').selectAll().orderBy('category_id').execute();
  if (former.length === 0) return () => undefined;
  const tree = await readStoredTree(db);
  const byPath = new Map(former.map((row) => [row.path_key, row.category_id]));
  const byName = new Map(former.map((row) => [row.name_key, row.category_id]));
  for (const { name_key } of tree.byId.values()) byName.delete(name_key);

  function ofPath(path: string[]): string[] | undefined {
    for (let levels = path.length; levels > 0; levels--) {
      const start = path.slice(0, levels);
      if (tree.at(start)) return undefined;
      const id = byPath.get(pathKey(start));
      if (id) return [...tree.pathOf(id), ...path.slice(levels)].slice(0, LIMITS.categoryLevels);
    }
    return undefined;
  }

  return (wanted) => {
    if (typeof wanted !== 'string') return ofPath(wanted);
    const path = splitPath(wanted);
    if (path.length > 1) return ofPath(path);
    const id = byName.get(fold(wanted));
    return id ? tree.pathOf(id) : undefined;
  };
}
