import type { Database } from '../../platform/database/tables.ts';
import { conflict, Refusal } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import type { UserRow } from '../users/user-tables.ts';
import { lockUser, updateUser } from '../users/users.ts';
import { accountOfClaim, type FollowMerge } from './firebase/account-of-claim.ts';
import type { Claim } from './firebase/claim.ts';
import type { TokenKind } from './tokens.ts';
import { endTokensOf, issueToken, userWithToken } from './tokens.ts';

const UNIQUE_VIOLATION = '23505';

function proofRequired(): Refusal {
  return new Refusal(401, 'proof_required', 'Please log in with that e-mail address first.');
}

function codeRequired(): Refusal {
  return new Refusal(401, 'code_required', 'This account has a second factor. Please log in with a code.');
}

/** With Firebase only the owner's one-time link gives a proof, and no second factor is asked for. */
function sessionByProof({ db, firebase }: Shop, email: string, proof: string): Promise<string> {
  const kinds: TokenKind[] = firebase ? ['owner_proof'] : ['proof', 'owner_proof'];
  return db.transaction().execute(async (trx) => {
    for (const kind of kinds) {
      const user = await userWithToken(trx, kind, proof);
      if (user?.email !== email) continue;
      // A password change ends every proof. The lock waits for one that is under way, and then the proof is
      // read again.
      const locked = await lockUser(trx, user.id);
      if (!(await userWithToken(trx, kind, proof))) continue;
      if (locked.totp_secret && !firebase) throw codeRequired();
      return issueToken(trx, 'session', user.id);
    }
    throw proofRequired();
  });
}

/** Two first sign-ins with one address have no row to lock. The one whose write fails tries again. */
async function sessionByClaim(db: Database, claim: Claim, followMerge: FollowMerge): Promise<string> {
  for (let attempt = 0; attempt < 3; attempt++) {
    const token = await db
      .transaction()
      .execute(async (trx) => {
        const userId = await accountOfClaim(trx, claim, followMerge);
        return userId && issueToken(trx, 'session', userId);
      })
      .catch((error: NodeJS.ErrnoException) => {
        if (error.code !== UNIQUE_VIOLATION) throw error;
      });
    if (token) return token;
  }
  throw conflict('try_again', 'Another login with this address is under way. Please try again.');
}

/** Trades a proof that the caller owns the address for an access token. */
export async function startSession(
  shop: Shop,
  email: string,
  idToken: string,
  followMerge: FollowMerge,
): Promise<string> {
  const claim = await shop.firebase?.(idToken);
  if (claim?.email === email) return sessionByClaim(shop.db, claim, followMerge);
  return sessionByProof(shop, email, idToken);
}

/**
 * Ends every session but this one. Given a Firebase ID token, it also refuses older Firebase sign-ins from then
 * on.
 */
export async function endOtherSessions(
  { db, firebase }: Shop,
  user: UserRow,
  session: string,
  idToken?: string,
): Promise<void> {
  const claim = idToken ? await firebase?.(idToken) : undefined;
  if (idToken && claim?.id !== user.firebase_id) throw proofRequired();
  await db.transaction().execute(async (trx) => {
    const locked = await lockUser(trx, user.id);
    await updateUser(trx, locked, {
      earliest_sign_in: Math.max(locked.earliest_sign_in, claim?.signedInAt ?? 0),
    });
    await endTokensOf(trx, user.id, session);
  });
}
