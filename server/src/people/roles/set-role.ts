import type { Role } from '@motorcycle-parts/shared/people/roles/roles';
import type { SelectQueryBuilder } from 'kysely';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { conflict, notFound } from '../../platform/http/refusal.ts';
import { userByEmail } from '../users/users.ts';

/** An admin who has lost her address may never return, so she does not count. */
function adminIds(db: Database): SelectQueryBuilder<Tables, 'users', { id: number }> {
  return db
    .selectFrom('users')
    .select('id')
    .where('role', '=', 'admin')
    .where('email_status', '!=', 'released');
}

export async function hasAdmin(db: Database): Promise<boolean> {
  return Boolean(await adminIds(db).limit(1).executeTakeFirst());
}

/** Gives the number of users changed. */
export function setRole(db: Database, email: string, role: Role): Promise<number> {
  return db.transaction().execute(async (trx) => {
    // Locked, so that two admins cannot remove each other at the same moment.
    const admins = await adminIds(trx).orderBy('id').forNoKeyUpdate().execute();
    const user = await userByEmail(trx, email);
    if (!user) throw notFound('user');
    if (user.role === role) return 0;
    if (role === 'admin' && user.firebase_id && user.email_status !== 'verified') {
      const message = `${email} has not confirmed that address yet, so the account may be someone else's.`;
      throw conflict('unverified', message);
    }
    if (role !== 'admin' && admins.every(({ id }) => id === user.id)) {
      throw conflict('last_admin', 'The last admin cannot be removed. Make someone else an admin first.');
    }
    await trx.updateTable('users').set({ role }).where('id', '=', user.id).execute();
    return 1;
  });
}
