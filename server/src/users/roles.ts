import type { Role } from '@motorcycle-parts/shared/users/user-schemas';
import type { Database } from '../database/tables.ts';
import { conflict, notFound } from '../http/refusal.ts';
import { userByEmail } from './users.ts';

export async function hasAdmin(db: Database): Promise<boolean> {
  return Boolean(
    await db.selectFrom('users').select('id').where('role', '=', 'admin').limit(1).executeTakeFirst(),
  );
}

/** Gives the number of users changed. */
export function setRole(db: Database, email: string, role: Role): Promise<number> {
  return db.transaction().execute(async (trx) => {
    // Locked, so that two admins cannot remove each other at the same moment.
    const admins = await trx
      .selectFrom('users')
      .select('id')
      .where('role', '=', 'admin')
      .orderBy('id')
      .forNoKeyUpdate()
      .execute();
    const user = await userByEmail(trx, email);
    if (!user) throw notFound('user');
    if (user.role === role) return 0;
    if (role !== 'admin' && admins.every(({ id }) => id === user.id)) {
      throw conflict('last_admin', 'The last admin cannot be removed. Make someone else an admin first.');
    }
    await trx.updateTable('users').set({ role }).where('id', '=', user.id).execute();
    return 1;
  });
}
