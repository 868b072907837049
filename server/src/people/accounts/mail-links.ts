import type { PasswordReset, ResetProof } from '@motorcycle-parts/shared/people/users/user-schemas';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import type { TokenKind } from '../sessions/tokens.ts';
import { issueToken, spendToken, userWithToken } from '../sessions/tokens.ts';
import type { UserRow } from '../users/user-tables.ts';
import { lockUser, updateUser, userByEmail } from '../users/users.ts';
import { mailResetLink } from './account-mail.ts';
import { setPassword } from './accounts.ts';
import { hashPassword } from './passwords.ts';

type LinkKind = Extract<TokenKind, 'reset_password' | 'verify_email'>;

/** Advice for someone who opens a link twice because the answer to her first try was lost. */
const IF_USED: Record<LinkKind, string> = {
  reset_password: 'If you have just saved a password with it, log in with that.',
  verify_email: 'If you have just opened it, your address is confirmed.',
};

function expired(kind: LinkKind): Refusal {
  const message = `This link is used up or has expired. ${IF_USED[kind]} Otherwise, please ask for a new one.`;
  return new Refusal(403, 'link_expired', message);
}

/**
 * Uses up a mailed link, which proves that its reader owns the address. A Firebase user who had signed up with
 * the address without verifying it is unlinked from the account.
 */
async function spendLink(trx: Transaction, kind: LinkKind, token: string): Promise<UserRow> {
  const found = await userWithToken(trx, kind, token);
  const user = found && (await lockUser(trx, found.id));
  if (!user || !(await spendToken(trx, kind, token))) throw expired(kind);
  if (user.email_status === 'verified') return user;
  return updateUser(trx, user, { email_status: 'verified', firebase_id: null });
}

export async function verifyEmail(db: Database, token: string): Promise<void> {
  await db.transaction().execute((trx) => spendLink(trx, 'verify_email', token));
}

export function askForReset(db: Database, email: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const user = await userByEmail(trx, email);
    if (user) await mailResetLink(trx, user);
    // An unknown address also causes a write, so that the answer's timing does not show who has an account.
    else await issueToken(trx, 'reset_password', null);
  });
}

/** Sets the password, ends every session and link, and gives a proof of identity. */
export async function resetPassword(db: Database, { token, password }: PasswordReset): Promise<ResetProof> {
  // Hashing is slow, so a made-up link is refused before it.
  if (!(await userWithToken(db, 'reset_password', token))) throw expired('reset_password');
  const hash = await hashPassword(password);
  return db.transaction().execute(async (trx) => {
    const { id, email } = await spendLink(trx, 'reset_password', token);
    await setPassword(trx, id, hash);
    return { email, idToken: await issueToken(trx, 'proof', id) };
  });
}
