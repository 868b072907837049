import { ACCOUNT_MESSAGES } from '@motorcycle-parts/shared/people/users/account-messages';
import type { Signup, User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { identity } from './identity.ts';

const UNFINISHED = 'signUpUnfinished';

/**
 * A sign-up whose answer was lost may have made the account, so a retry that finds the address taken tries to log
 * in with the same password. An Idempotency-Key is not used here, because the server keeps a fast hash of each
 * such request, and this one holds a password.
 */
export async function signUpOnce(signup: Signup): Promise<User> {
  const isRetry = sessionStorage.getItem(UNFINISHED) !== null;
  sessionStorage.setItem(UNFINISHED, 'true');
  const user = await identity.signUp(signup).catch(async (error: Error) => {
    if (error.message !== ACCOUNT_MESSAGES.emailTaken) throw error;
    if (isRetry) return identity.logIn(signup).catch(() => Promise.reject(error));
    sessionStorage.removeItem(UNFINISHED);
    throw error;
  });
  sessionStorage.removeItem(UNFINISHED);
  return user;
}
