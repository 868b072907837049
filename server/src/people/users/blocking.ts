import { isTeam } from '@motorcycle-parts/shared/people/roles/roles';
import type { Database } from '../../platform/database/tables.ts';
import { flag } from '../../platform/database/values.ts';
import { conflict, Refusal } from '../../platform/http/refusal.ts';
import type { UserRow } from './user-tables.ts';
import { lockUserByEmail, updateUser } from './users.ts';

/**
 * A blocked customer cannot order or review, but can still sign in to see past orders and invoices. The block has
 * no effect while she is on the team.
 */
export function requireNotBlocked(user: UserRow): void {
  if (user.blocked && !isTeam(user.role)) {
    throw new Refusal(403, 'blocked', 'This account cannot order or post reviews. Please contact the shop.');
  }
}

function requireCustomer({ role }: UserRow): void {
  if (role === 'admin') throw conflict('is_admin', 'An admin cannot be blocked.');
  if (isTeam(role)) throw conflict('is_team', 'Staff and managers cannot be blocked.');
}

/** Gives the number of users changed. */
export function setBlocked(db: Database, email: string, blocked: boolean): Promise<number> {
  return db.transaction().execute(async (trx) => {
    const user = await lockUserByEmail(trx, email);
    if (blocked) requireCustomer(user);
    await updateUser(trx, user, { blocked: flag(blocked) });
    return Number(user.blocked !== flag(blocked));
  });
}
