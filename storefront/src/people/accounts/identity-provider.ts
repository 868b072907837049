import type { Login, PasswordChange, Signup, User } from '@motorcycle-parts/shared/people/users/user-schemas';

/** All that the forms ask of whoever keeps the accounts. A failure's message is fit to show. */
export interface IdentityProvider {
  logIn(login: Login): Promise<User>;
  signUp(signup: Signup): Promise<User>;
  logInWithGoogle(): Promise<User>;
  changeName(name: string): Promise<void>;
  changePassword(change: PasswordChange): Promise<void>;
  /** Succeeds whether or not the address has an account. */
  askForReset(email: string): Promise<void>;
  sendVerification(): Promise<void>;
  /** The signed-in user, after catching up with a confirmation link that was opened meanwhile. */
  refreshUser(): Promise<User>;
}

export const NO_GOOGLE = 'Logging in with Google is not set up for this shop.';
