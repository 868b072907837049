import type { Note } from '@motorcycle-parts/shared/selling/notes/note-schemas';
import { type Generated, sql } from 'kysely';
import type { Principal } from '../../people/roles/access.ts';
import { can } from '../../people/roles/access.ts';
import { countOf } from '../../platform/database/count.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { now, rowId } from '../../platform/database/values.ts';
import type { Attempt, AttemptKind } from '../../platform/http/idempotency.ts';
import { makeOnce } from '../../platform/http/idempotency.ts';
import { conflict, forbidden, notFound } from '../../platform/http/refusal.ts';

interface NoteColumns {
  id: Generated<number>;
  text: string;
  author_id: number;
  created_at: string;
}

declare module '../../platform/database/tables.ts' {
  /** Notes are for the team alone. They are kept apart from an order's events, which its customer sees. */
  interface Tables {
    order_notes: NoteColumns & { order_id: number };
    customer_notes: NoteColumns & { user_id: number };
  }
}

/** The team's notes on orders, or those on customers. */
export interface Notebook {
  table: 'order_notes' | 'customer_notes';
  /** The column with the id of what a note is about. */
  subject: 'order_id' | 'user_id';
  attemptKind: AttemptKind;
  most: number;
  /** Begins the refusal of one note too many, such as "An order". */
  holder: string;
  lock(trx: Transaction, subjectId: number): Promise<unknown>;
}

export async function notesOf(
  db: Database,
  { table, subject }: Notebook,
  subjectId: number,
  principal: Principal,
): Promise<Note[]> {
  const rows = await db
    .selectFrom(table)
    .select(['id', 'text', 'author_id', 'created_at'])
    .select(sql<string>`(select name from users where users.id = author_id)`.as('by'))
    .where(sql.ref(subject), '=', subjectId)
    .orderBy('id')
    .execute();
  return rows.map(({ id, text, by, author_id, created_at }) => ({
    _id: String(id),
    text,
    by,
    at: created_at,
    removable: author_id === principal.user?.id || can(principal, 'orders.delete'),
  }));
}

export function addNote(
  db: Database,
  { table, subject, attemptKind, most, holder, lock }: Notebook,
  subjectId: number,
  note: { text: string; author_id: number },
  attempt: Attempt,
): Promise<number> {
  return db.transaction().execute(async (trx) => {
    await lock(trx, subjectId);
    return makeOnce(trx, attemptKind, subjectId, attempt, async () => {
      if ((await countOf(trx.selectFrom(table).where(sql.ref(subject), '=', subjectId))) >= most)
        throw conflict('too_many_notes', `${holder} may have at most ${most} notes.`);
      const row = { ...note, [subject]: subjectId, created_at: now() };
      return (await trx.insertInto(table).values(row).returning('id').executeTakeFirstOrThrow()).id;
    });
  });
}

export async function removeNote(
  db: Database,
  book: Notebook,
  subjectId: number,
  noteId: string,
  principal: Principal,
): Promise<void> {
  const note = (await notesOf(db, book, subjectId, principal)).find(({ _id }) => _id === noteId);
  if (!note) throw notFound('note');
  if (!note.removable) throw forbidden("Only a manager can remove someone else's note.");
  await db.deleteFrom(book.table).where('id', '=', rowId(noteId)).execute();
}
