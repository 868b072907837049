import { ACCOUNT_MESSAGES } from '@motorcycle-parts/shared/people/users/account-messages';
import type { Signup, User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { identity } from './identity.ts';

const UNFINISHED = 'signUpUnfinished';

/**
 * A sign-up that broke off may have made the account, so that its retry finds the address taken. The same
 * password then logs in. No Idempotency-Key can do this: the server would have to keep a quick hash of the password.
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
