import type { Database } from '../../platform/database/tables.ts';
import { flag } from '../../platform/database/values.ts';
import { conflict, notFound, Refusal } from '../../platform/http/refusal.ts';
import type { UserRow } from './user-tables.ts';
import { userByEmail } from './users.ts';

/** A blocked customer cannot order or review, but can still sign in to see past orders and invoices. */
export function requireNotBlocked(user: UserRow): void {
  if (user.blocked && user.role !== 'admin') {
    throw new Refusal(403, 'blocked', 'This account cannot order or post reviews. Please contact the shop.');
  }
}

/** Gives the number of users changed. */
export async function setBlocked(db: Database, email: string, blocked: boolean): Promise<number> {
  const user = await userByEmail(db, email);
  if (!user) throw notFound('user');
  if (blocked && user.role === 'admin') throw conflict('is_admin', 'An admin cannot be blocked.');
  await db
    .updateTable('users')
    .set({ blocked: flag(blocked) })
    .where('id', '=', user.id)
    .execute();
  return Number(user.blocked !== flag(blocked));
}
