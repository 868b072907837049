import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Note } from '@motorcycle-parts/shared/selling/notes/note-schemas';
import type { Generated } from 'kysely';
import type { Principal } from '../../people/roles/access.ts';
import { can } from '../../people/roles/access.ts';
import { countOf } from '../../platform/database/count.ts';
import { insertAndRead } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import { now, rowId } from '../../platform/database/values.ts';
import type { Attempt } from '../../platform/http/idempotency.ts';
import { makeOnce } from '../../platform/http/idempotency.ts';
import { conflict, forbidden, notFound } from '../../platform/http/refusal.ts';
import { lockOrder } from '../orders/order-state.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** For the team alone. They are kept apart from the order's events, which its customer sees. */
    order_notes: {
      id: Generated<number>;
      order_id: number;
      text: string;
      author_id: number;
      created_at: string;
    };
  }
}

export function noteView(
  {
    id,
    text,
    name,
    author_id,
    created_at,
  }: Record<'text' | 'name' | 'created_at', string> & Record<'id' | 'author_id', number>,
  principal: Principal,
): Note {
  const removable = author_id === principal.user?.id || can(principal, 'orders.delete');
  return { _id: String(id), text, by: name, at: created_at, removable };
}

/** The row id of the note, if it is one of these and the caller may remove it. */
export function removableNote(notes: Note[], noteId: string): number {
  const note = notes.find(({ _id }) => _id === noteId);
  if (!note) throw notFound('note');
  if (!note.removable) throw forbidden("Only a manager can remove someone else's note.");
  return rowId(noteId);
}

export async function notesOf(db: Database, orderId: number, principal: Principal): Promise<Note[]> {
  const rows = await db
    .selectFrom('order_notes')
    .innerJoin('users', 'users.id', 'author_id')
    .selectAll('order_notes')
    .select('users.name')
    .where('order_id', '=', orderId)
    .orderBy('order_notes.id')
    .execute();
  return rows.map((row) => noteView(row, principal));
}

export function addNote(
  db: Database,
  orderId: number,
  text: string,
  authorId: number,
  attempt: Attempt,
): Promise<number> {
  return db.transaction().execute(async (trx) => {
    await lockOrder(trx, orderId);
    return makeOnce(trx, 'note', orderId, attempt, async () => {
      if ((await countOf(trx.selectFrom('order_notes').where('order_id', '=', orderId))) >= LIMITS.orderNotes)
        throw conflict('too_many_notes', `An order may have at most ${LIMITS.orderNotes} notes.`);
      const note = { order_id: orderId, text, author_id: authorId, created_at: now() };
      return (await insertAndRead(trx, 'order_notes', note)).id;
    });
  });
}

export async function removeNote(
  db: Database,
  orderId: number,
  noteId: string,
  principal: Principal,
): Promise<void> {
  const id = removableNote(await notesOf(db, orderId, principal), noteId);
  await db.deleteFrom('order_notes').where('id', '=', id).execute();
}
