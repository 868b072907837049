import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { NewList } from '@motorcycle-parts/shared/selling/saved-lists/saved-list-schemas';
import type { Generated, Selectable } from 'kysely';
import { readLiveParts } from '../../catalogue/parts/find-parts.ts';
import { isForSale } from '../../catalogue/parts/part-view.ts';
import { lockUser } from '../../people/users/users.ts';
import { insertAndRead } from '../../platform/database/prepared.ts';
import type { Database, Tables, Transaction } from '../../platform/database/tables.ts';
import { now, rowId } from '../../platform/database/values.ts';
import { conflict, notFound, type Refusal } from '../../platform/http/refusal.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    saved_lists: {
      id: Generated<number>;
      user_id: number;
      name: string;
      /** JSON: `StoredLine[]`. It has no prices. */
      lines: string;
      saved_at: string;
    };
  }
}

export type ListRow = Selectable<Tables['saved_lists']>;

/** The name and the SKU are as they were, so that a part that is gone can be named without showing a hidden one. */
export interface StoredLine {
  partId: number;
  quantity: number;
  name: string;
  sku: string;
}

export function listsOf(db: Database, userId: number): Promise<ListRow[]> {
  return db.selectFrom('saved_lists').selectAll().where('user_id', '=', userId).orderBy('id').execute();
}

/** Another customer's list is as unknown as one that does not exist. */
export async function requireList(db: Database, userId: number, id: number): Promise<ListRow> {
  const own = db.selectFrom('saved_lists').selectAll().where('user_id', '=', userId);
  const list = await own.where('id', '=', id).executeTakeFirst();
  if (!list) throw notFound('list');
  return list;
}

async function storedLines(db: Database, lines: NewList['lines']): Promise<string> {
  const parts = await readLiveParts(
    db,
    lines.map(({ partId }) => rowId(partId)),
  );
  const stored = lines.map(({ partId, quantity }): StoredLine => {
    const part = parts.find(({ id }) => id === rowId(partId));
    if (!part || !isForSale(part)) throw notFound('part');
    return { partId: part.id, quantity, name: part.name, sku: part.sku };
  });
  return JSON.stringify(stored);
}

function named(lists: ListRow[], name: string): ListRow | undefined {
  return lists.find((list) => fold(list.name) === fold(name));
}

function nameTaken({ name }: ListRow): Refusal {
  return conflict('name_taken', `You already have a list called ${name}.`);
}

/** Gives the list's id. Saving the same lines under the same name again makes no second list. */
export async function addList(trx: Transaction, userId: number, { name, lines }: NewList): Promise<number> {
  await lockUser(trx, userId);
  const lists = await listsOf(trx, userId);
  const list = { user_id: userId, name, lines: await storedLines(trx, lines), saved_at: now() };
  const namesake = named(lists, name);
  if (namesake?.lines === list.lines) return namesake.id;
  if (namesake) throw nameTaken(namesake);
  if (lists.length >= LIMITS.savedLists)
    throw conflict('too_many_lists', `You can keep ${LIMITS.savedLists} lists. Delete one first.`);
  return (await insertAndRead(trx, 'saved_lists', list)).id;
}

export async function changeList(
  trx: Transaction,
  userId: number,
  id: number,
  { name, lines }: Partial<NewList>,
): Promise<void> {
  await lockUser(trx, userId);
  const list = await requireList(trx, userId, id);
  const others = (await listsOf(trx, userId)).filter((other) => other.id !== id);
  const namesake = name && named(others, name);
  if (namesake) throw nameTaken(namesake);
  const contents = lines && { lines: await storedLines(trx, lines), saved_at: now() };
  await trx
    .updateTable('saved_lists')
    .set({ name: name ?? list.name, ...contents })
    .where('id', '=', id)
    .execute();
}

export async function deleteList(db: Database, userId: number, id: number): Promise<void> {
  await requireList(db, userId, id);
  await db.deleteFrom('saved_lists').where('id', '=', id).execute();
}
