import type {
  CategoryChanges,
  NewCategory,
} from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { addressWords } from '@motorcycle-parts/shared/platform/text/address-words';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { isAmong } from '../../platform/database/bulk.ts';
import { countOf } from '../../platform/database/count.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { conflict, invalid, notFound } from '../../platform/http/refusal.ts';
import type { CategoryRow } from '../categories/category-tables.ts';
import { insertCategory } from '../categories/file-parts.ts';
import { nextTreeRevision, readStoredTree, type StoredTree } from '../categories/stored-tree.ts';
import { withCatalogue } from '../parts/locks.ts';
import { moveExceptions } from '../price-groups/follow-changes.ts';
import { refileParts } from './refile-parts.ts';

function withTree<Result>(
  db: Database,
  work: (trx: Transaction, tree: StoredTree) => Promise<Result>,
): Promise<Result> {
  return withCatalogue(db, async (trx) => work(trx, await readStoredTree(trx)));
}

/** `field` is the request's field that holds the id, if the path does not. */
function find(tree: StoredTree, id: string, field?: string): CategoryRow {
  const row = tree.byId.get(rowId(id));
  if (row) return row;
  throw field ? invalid(`${field} must be a category of this shop.`) : notFound('category');
}

function requireFreeName(tree: StoredTree, parentId: number | null, name: string, ownId?: number): void {
  const twin = tree.childNamed(parentId, name);
  if (twin && twin.id !== ownId)
    throw conflict(
      'category_exists',
      `There is already a category “${twin.name}” there. Merge the two, or choose another name.`,
    );
}

/** Refuses to put a category, with all below it, under `parentId`, if that makes a loop or too many levels. */
function requireRoom(tree: StoredTree, parentId: number | null, row?: CategoryRow): void {
  const above = tree.trailOf(parentId);
  if (row && above.includes(row)) throw conflict('category_loop', `“${row.name}” cannot go inside itself.`);
  const depths = row ? tree.branchOf(row).map(({ id }) => tree.trailOf(id).length) : [0];
  const levels = Math.max(...depths) - Math.min(...depths) + 1;
  if (above.length + levels > LIMITS.categoryLevels)
    throw conflict('category_too_deep', `Categories can be at most ${LIMITS.categoryLevels} levels deep.`);
}

async function store(trx: Transaction, id: number, columns: Partial<CategoryRow>): Promise<void> {
  const revision = await nextTreeRevision(trx);
  await trx
    .updateTable('categories')
    .set({ ...columns, revision })
    .where('id', '=', id)
    .execute();
}

export function addCategory(
  db: Database,
  { name, parentId, description, img }: NewCategory,
): Promise<number> {
  return withTree(db, async (trx, tree) => {
    const parent = parentId ? find(tree, parentId, 'parentId').id : null;
    requireFreeName(tree, parent, name);
    requireRoom(tree, parent);
    const { id } = await insertCategory(trx, tree, parent, name);
    await store(trx, id, { description, img });
    return id;
  });
}

export function changeCategory(db: Database, id: string, changes: CategoryChanges): Promise<void> {
  return withTree(db, async (trx, tree) => {
    const row = find(tree, id);
    const { name = row.name, parentId = row.parent_id?.toString(), description, img } = changes;
    const parent = parentId ? find(tree, parentId, 'parentId').id : null;
    await store(trx, row.id, { description, img });
    if (name === row.name && parent === row.parent_id) return;

    requireFreeName(tree, parent, name, row.id);
    requireRoom(tree, parent, row);
    const keepsSlug = parent === row.parent_id && addressWords(name) === addressWords(row.name);
    const slug = keepsSlug ? row.slug : tree.freeSlug(parent, name, row.id);
    await store(trx, row.id, { name, name_key: fold(name), slug, parent_id: parent });
    await refileParts(trx, tree, new Map(tree.branchOf(row).map((each) => [each.id, each.id])));
  });
}

async function deleteRows(trx: Transaction, ids: number[]): Promise<void> {
  await trx
    .deleteFrom('categories')
    .where(isAmong(trx, 'id', ids))
    .execute();
}

/** Lets a higher area follow a merge. `moves` maps each category of the branch to the one that stands for it. */
export type OnMerge = (trx: Transaction, moves: Map<number, number>) => Promise<void>;

/** Subcategories of the same name are merged too. A description or picture passes to a category that has none. */
export function mergeCategory(db: Database, id: string, into: string, onMerge: OnMerge): Promise<void> {
  return withTree(db, async (trx, before) => {
    const [source, target] = [find(before, id), find(before, into, 'into')];
    if (before.trailOf(target.id).includes(source))
      throw conflict(
        'category_loop',
        `“${source.name}” cannot be merged into itself, or into a category inside it.`,
      );
    const moves = new Map(before.branchOf(source).map((each) => [each.id, each.id]));
    // This copy lacks the source, so that a child of the source's own name is not merged into it.
    const tree = before.without(source);

    async function merge(from: CategoryRow, to: CategoryRow): Promise<void> {
      moves.set(from.id, to.id);
      await store(trx, to.id, { description: to.description || from.description, img: to.img || from.img });
      for (const child of before.childrenOf(from.id)) {
        const twin = tree.childNamed(to.id, child.name);
        await (twin ? merge(child, twin) : adopt(child, to));
      }
    }

    async function adopt(child: CategoryRow, parent: CategoryRow): Promise<void> {
      requireRoom(before, parent.id, child);
      const place = { parent_id: parent.id, slug: tree.freeSlug(parent.id, child.name) };
      tree.add({ ...child, ...place });
      await store(trx, child.id, place);
    }

    await merge(source, target);
    await refileParts(trx, before, moves);
    await moveExceptions(trx, moves);
    await onMerge(trx, moves);
    await deleteRows(
      trx,
      [...moves].flatMap(([from, to]) => (from === to ? [] : from)),
    );
  });
}

/** Deletes a category with those below it, if none of them has a part. */
export function deleteCategory(db: Database, id: string): Promise<void> {
  return withTree(db, async (trx, tree) => {
    const row = find(tree, id);
    const ids = tree.branchOf(row).map((each) => each.id);
    if (await countOf(trx.selectFrom('parts').where(isAmong(trx, 'category_id', ids))))
      throw conflict('category_in_use', `“${row.name}” has parts. Merge it into another category instead.`);
    await deleteRows(trx, ids);
  });
}

/** Deletes those of these categories that hold nothing: no part, subcategory, description or picture. */
export async function deleteIfUnused(trx: Transaction, ids: number[]): Promise<void> {
  await trx
    .deleteFrom('categories')
    .where(isAmong(trx, 'id', ids))
    .where((row) => row.and({ description: '', img: '' }))
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('parts').select('parts.id').whereRef('category_id', '=', 'categories.id'))),
    )
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('categories as child')
            .select('child.id')
            .whereRef('child.parent_id', '=', 'categories.id'),
        ),
      ),
    )
    .execute();
}
