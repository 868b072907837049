import { Refusal } from '../http/refusal.ts';
import type { Shop } from '../shop.ts';
import { issueToken, userWithToken } from './tokens.ts';
import { lockUser } from './users.ts';

/** Trades a proof that the caller owns the address for an access token. */
export function startSession({ db }: Shop, email: string, idToken: string): Promise<string> {
  return db.transaction().execute(async (trx) => {
    const user = await userWithToken(trx, 'proof', idToken);
    if (user?.email === email) {
      // A password change that took the lock first has ended the proof.
      await lockUser(trx, user.id);
      if (await userWithToken(trx, 'proof', idToken)) return issueToken(trx, 'session', user.id);
    }
    throw new Refusal(401, 'proof_required', 'Please log in with that e-mail address first.');
  });
}
