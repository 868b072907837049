import { api } from '@motorcycle-parts/shared/api/client';
import { ACCOUNT_MESSAGES } from '@motorcycle-parts/shared/users/account-messages';
import { storeAccount, storedAccount } from '@motorcycle-parts/shared/users/session';
import { signInWithProof } from '@motorcycle-parts/shared/users/sign-in';
import type { Login, PasswordChange, Proof, Signup, User } from '@motorcycle-parts/shared/users/user-schemas';

/** All that the forms ask of whoever keeps the accounts. A failure's message is fit to show. */
export interface Identity {
  logIn(login: Login): Promise<User>;
  signUp(signup: Signup): Promise<User>;
  changeName(name: string): Promise<void>;
  changePassword(change: PasswordChange): Promise<void>;
}

async function signInBy(path: string, body: Login | Signup): Promise<User> {
  const { idToken } = await api<Proof>(path, { method: 'POST', body });
  return signInWithProof(body.email, idToken);
}

function requireUser(): void {
  if (!storedAccount()) throw new Error(ACCOUNT_MESSAGES.noUser);
}

/** The shop's built-in accounts. */
export const identity: Identity = {
  logIn: (login) => signInBy('/auth/login', login),
  signUp: (signup) => signInBy('/auth/signup', signup),

  async changeName(name) {
    requireUser();
    storeAccount(await api<User>('/me', { method: 'PUT', body: { name } }));
  },

  async changePassword(change) {
    requireUser();
    await api('/auth/password', { method: 'POST', body: change });
  },
};
