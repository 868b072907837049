import { ACCOUNT_MESSAGES } from '@motorcycle-parts/shared/people/users/account-messages';
import type { PasswordChange, Signup } from '@motorcycle-parts/shared/people/users/user-schemas';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { conflict, Refusal } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { endTokensOf, issueToken } from '../sessions/tokens.ts';
import type { UserRow } from '../users/user-tables.ts';
import { awaitsOwner, insertUser, lockUser, userByEmail } from '../users/users.ts';
import { mailVerifyLink } from './account-mail.ts';
import { hashPassword, passwordMatches } from './passwords.ts';

/** Refuses the shop's own passwords and mailed links once Firebase keeps the accounts. */
export function requireBuiltInAccounts(shop: Shop): void {
  if (shop.firebase) {
    throw conflict('firebase_only', 'This shop now has a new login. Please open its page afresh.');
  }
}

/** Tells the owner of an imported account how to get in, since neither signing up nor a password will do it. */
function refuseImported(user: UserRow | undefined): void {
  if (user && awaitsOwner(user)) throw conflict('account_moved', ACCOUNT_MESSAGES.accountMoved);
}

/** Makes a built-in account and gives a proof of its identity. */
export async function signUp(db: Database, { name, email, password }: Signup): Promise<string> {
  const hash = await hashPassword(password);
  return db.transaction().execute(async (trx) => {
    const user = await insertUser(trx, { name, email, role: 'customer', password_hash: hash });
    if (!user) {
      refuseImported(await userByEmail(trx, email));
      throw conflict('email_taken', ACCOUNT_MESSAGES.emailTaken);
    }
    await mailVerifyLink(trx, user);
    return issueToken(trx, 'proof', user.id);
  });
}

/**
 * Does the work if the password is right. The check is slow, so it runs before the transaction, which then
 * confirms that the password has not been changed meanwhile.
 */
export async function withPassword<Result>(
  db: Database,
  user: UserRow | undefined,
  password: string,
  wrong: Refusal,
  work: (trx: Transaction, locked: UserRow) => Promise<Result>,
): Promise<Result> {
  if (!(await passwordMatches(password, user?.password_hash)) || !user) throw wrong;
  return db.transaction().execute(async (trx) => {
    const locked = await lockUser(trx, user.id);
    if (locked.password_hash !== user.password_hash) throw wrong;
    return work(trx, locked);
  });
}

/** Gives a proof of identity. An unknown address and a wrong password get the same answer. */
export async function logIn(db: Database, known: UserRow | undefined, password: string): Promise<string> {
  refuseImported(known);
  const wrong = new Refusal(401, 'wrong_credentials', ACCOUNT_MESSAGES.wrongCredentials);
  return withPassword(db, known, password, wrong, (trx, user) => issueToken(trx, 'proof', user.id));
}

/** Stores a new password and ends every session but the one given. */
export async function setPassword(
  trx: Transaction,
  userId: number,
  hash: string | null,
  session?: string,
): Promise<void> {
  await trx.updateTable('users').set({ password_hash: hash }).where('id', '=', userId).execute();
  await endTokensOf(trx, userId, session);
}

export async function changePassword(
  db: Database,
  user: UserRow,
  change: PasswordChange,
  session: string,
): Promise<void> {
  const wrong = new Refusal(400, 'wrong_password', ACCOUNT_MESSAGES.wrongPassword);
  const hash = await hashPassword(change.newPassword);
  await withPassword(db, user, change.currentPassword, wrong, (trx) =>
    setPassword(trx, user.id, hash, session),
  );
}
