import type { Role, User } from '@motorcycle-parts/shared/users/user-schemas';
import type { Database, Transaction } from '../database/tables.ts';
import { searchText } from '../database/text.ts';
import { now } from '../database/values.ts';
import type { UserRow } from './user-tables.ts';

export function userView(row: UserRow): User {
  return {
    _id: String(row.id),
    name: row.name,
    email: row.email,
    emailVerified: row.email_status === 'verified',
    role: row.role,
    blocked: Boolean(row.blocked),
    createdAt: row.created_at,
  };
}

export function userByEmail(db: Database, email: string): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

export function lockUser(trx: Transaction, id: number): Promise<UserRow> {
  return trx.selectFrom('users').selectAll().where('id', '=', id).forNoKeyUpdate().executeTakeFirstOrThrow();
}

/** Gives nothing if the address is taken. */
export function insertUser(
  db: Database,
  user: { name: string; email: string; role: Role; password_hash: string | null },
): Promise<UserRow | undefined> {
  return db
    .insertInto('users')
    .values({ ...user, search_text: searchText(user.name, user.email), created_at: now() })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

export function updateUser(db: Database, user: UserRow, changes: Partial<UserRow>): Promise<UserRow> {
  const { name, email } = { ...user, ...changes };
  return db
    .updateTable('users')
    .set({ ...changes, search_text: searchText(name, email) })
    .where('id', '=', user.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function renameUser(db: Database, user: UserRow, name: string): Promise<UserRow> {
  return updateUser(db, user, { name });
}
