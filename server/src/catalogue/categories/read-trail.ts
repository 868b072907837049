import type { CategoryDetail } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { CategoryRow } from './category-tables.ts';
import { StoredTree } from './stored-tree.ts';

const selectTrail = prepared((db, { id }: { id: number }) =>
  db
    .withRecursive('trail', (query) =>
      query
        .selectFrom('categories')
        .selectAll()
        .where('id', '=', id)
        .unionAll(
          query
            .selectFrom('trail')
            .innerJoin('categories', 'categories.id', 'trail.parent_id')
            .selectAll('categories'),
        ),
    )
    .selectFrom('trail')
    .selectAll(),
);

/** The categories from the top down to this one. It counts no parts, so it does not wait for search's index. */
export async function readTrail(db: Database, id: number | null): Promise<CategoryDetail['trail']> {
  if (id === null) return [];
  const tree = new StoredTree((await selectTrail(db, { id })) as CategoryRow[]);
  return tree
    .trailOf(id)
    .map((row) => ({ _id: String(row.id), name: row.name, address: tree.addressOf(row.id) }));
}
