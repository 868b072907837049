import type { Login, OwnerSetup } from '@motorcycle-parts/shared/users/user-schemas';
import type { Database, Transaction } from '../database/tables.ts';
import { Refusal } from '../http/refusal.ts';
import { setPassword } from './accounts.ts';
import { hashPassword } from './passwords.ts';
import { hasAdmin } from './roles.ts';
import { issueToken, spendToken } from './tokens.ts';
import { insertUser, renameUser } from './users.ts';

/** Anyone may have signed up with the address before, so its old password and sessions end here. */
async function makeOwner(trx: Transaction, name: string, email: string, hash: string): Promise<number> {
  await insertUser(trx, { name, email, role: 'admin', password_hash: hash });
  const user = await trx
    .updateTable('users')
    .set({ role: 'admin' })
    .where('email', '=', email)
    .returningAll()
    .executeTakeFirstOrThrow();
  await renameUser(trx, user, name);
  await setPassword(trx, user.id, hash);
  return user.id;
}

export async function createOwnerIfNone(db: Database, { email, password }: Login): Promise<void> {
  if (await hasAdmin(db)) return;
  const hash = await hashPassword(password);
  await db.transaction().execute(async (trx) => {
    if (!(await hasAdmin(trx))) await makeOwner(trx, 'Owner', email, hash);
  });
}

/** The secret of the one-time link, while the shop has no admin. */
export async function ownerSetupToken(db: Database): Promise<string | undefined> {
  return (await hasAdmin(db)) ? undefined : issueToken(db, 'owner_setup', null);
}

/** Spends the one-time link, and gives a proof of the owner's identity. */
export async function setUpOwner(
  db: Database,
  { token, name, email, password }: OwnerSetup,
): Promise<string> {
  const hash = await hashPassword(password);
  return db.transaction().execute(async (trx) => {
    if (!(await spendToken(trx, 'owner_setup', token)) || (await hasAdmin(trx))) {
      const message =
        'This link is used up or has expired. A shop without an owner prints a new one when it starts.';
      throw new Refusal(403, 'link_expired', message);
    }
    return issueToken(trx, 'proof', await makeOwner(trx, name, email, hash));
  });
}
