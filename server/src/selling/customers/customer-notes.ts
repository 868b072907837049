import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Note } from '@motorcycle-parts/shared/selling/notes/note-schemas';
import type { Generated } from 'kysely';
import type { Principal } from '../../people/roles/access.ts';
import { lockUser } from '../../people/users/users.ts';
import { countOf } from '../../platform/database/count.ts';
import { insertAndRead } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { type Attempt, makeOnce } from '../../platform/http/idempotency.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { noteView, removableNote } from '../notes/notes.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** For the team alone. */
    customer_notes: {
      id: Generated<number>;
      user_id: number;
      text: string;
      author_id: number;
      created_at: string;
    };
  }
}

export async function customerNotes(db: Database, userId: number, principal: Principal): Promise<Note[]> {
  const rows = await db
    .selectFrom('customer_notes')
    .innerJoin('users', 'users.id', 'author_id')
    .selectAll('customer_notes')
    .select('users.name')
    .where('user_id', '=', userId)
    .orderBy('customer_notes.id')
    .execute();
  return rows.map((row) => noteView(row, principal));
}

export function addCustomerNote(
  db: Database,
  note: { user_id: number; text: string; author_id: number },
  attempt: Attempt,
): Promise<number> {
  return db.transaction().execute(async (trx) => {
    await lockUser(trx, note.user_id);
    return makeOnce(trx, 'customer-note', note.user_id, attempt, async () => {
      if (
        (await countOf(trx.selectFrom('customer_notes').where('user_id', '=', note.user_id))) >=
        LIMITS.customerNotes
      )
        throw conflict('too_many_notes', `A customer may have at most ${LIMITS.customerNotes} notes.`);
      return (await insertAndRead(trx, 'customer_notes', { ...note, created_at: now() })).id;
    });
  });
}

export async function removeCustomerNote(
  db: Database,
  userId: number,
  noteId: string,
  principal: Principal,
): Promise<void> {
  const id = removableNote(await customerNotes(db, userId, principal), noteId);
  await db.deleteFrom('customer_notes').where('id', '=', id).execute();
}
