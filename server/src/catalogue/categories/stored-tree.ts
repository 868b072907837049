import { addressWords } from '@motorcycle-parts/shared/platform/text/address-words';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import { revisionAfter } from '../../platform/database/values.ts';
import type { CategoryRow } from './category-tables.ts';

/** Every category as the database has it, with the ways to walk among them. The parent of a top one is null. */
export class StoredTree {
  readonly byId = new Map<number, CategoryRow>();
  readonly #children = new Map<number | null, Map<string, CategoryRow>>();

  constructor(rows: CategoryRow[]) {
    for (const row of rows) this.add(row);
  }

  add(row: CategoryRow): void {
    this.byId.set(row.id, row);
    const siblings = this.#children.get(row.parent_id) ?? new Map<string, CategoryRow>();
    this.#children.set(row.parent_id, siblings.set(row.name_key, row));
  }

  /** A copy from which the category, and so all below it, is missing. */
  without(row: CategoryRow): StoredTree {
    const gone = new Set(this.branchOf(row));
    return new StoredTree([...this.byId.values()].filter((each) => !gone.has(each)));
  }

  childrenOf(parentId: number | null): CategoryRow[] {
    return [...(this.#children.get(parentId)?.values() ?? [])];
  }

  childNamed(parentId: number | null, name: string): CategoryRow | undefined {
    return this.#children.get(parentId)?.get(fold(name));
  }

  at(path: string[]): CategoryRow | undefined {
    let row: CategoryRow | undefined;
    for (const name of path) {
      row = this.childNamed(row?.id ?? null, name);
      if (!row) break;
    }
    return row;
  }

  /** The categories of this name, at any level. */
  named(name: string): CategoryRow[] {
    const key = fold(name);
    return [...this.byId.values()].filter(({ name_key }) => name_key === key);
  }

  /** The category and all below it. */
  branchOf(row: CategoryRow): CategoryRow[] {
    return [row, ...this.childrenOf(row.id).flatMap((child) => this.branchOf(child))];
  }

  /** The categories from the top down to this one. */
  trailOf(id: number | null): CategoryRow[] {
    const row = id === null ? undefined : this.byId.get(id);
    return row ? [...this.trailOf(row.parent_id), row] : [];
  }

  pathOf(id: number | null): string[] {
    return this.trailOf(id).map(({ name }) => name);
  }

  addressOf(id: number): string {
    return ['/categories', ...this.trailOf(id).map(({ slug }) => encodeURIComponent(slug))].join('/');
  }

  /** A slug that no other child of the parent has. */
  freeSlug(parentId: number | null, name: string, ownId?: number): string {
    const siblings = this.childrenOf(parentId).filter(({ id }) => id !== ownId);
    const plain = addressWords(name) || 'category';
    let slug = plain;
    for (let number = 2; siblings.some((sibling) => sibling.slug === slug); number++)
      slug = `${plain}-${number}`;
    return slug;
  }
}

export async function readStoredTree(db: Database): Promise<StoredTree> {
  return new StoredTree(await db.selectFrom('categories').selectAll().orderBy('id').execute());
}

const selectStamp = prepared((db) =>
  db
    .selectFrom('categories')
    .select(({ fn }) => [
      fn.max<number | null>('revision').as('revision'),
      fn.countAll<number>().as('count'),
    ]),
);

/** A text that changes whenever a category is added, changed or deleted. */
export async function treeStamp(db: Database): Promise<string> {
  const [stamp] = await selectStamp(db, {});
  return `${stamp?.revision} ${stamp?.count}`;
}

/** The revision for a category that is being written. The caller must hold the catalogue's lock. */
export async function nextTreeRevision(db: Database): Promise<number> {
  const [stamp] = await selectStamp(db, {});
  return revisionAfter(stamp?.revision ?? 0);
}
