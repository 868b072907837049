import { ACCOUNT_PAGES } from '@motorcycle-parts/shared/people/users/account-pages';
import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/people/users/dashboard-routes';
import {
  type ActionCodeSettings,
  type Auth,
  sendEmailVerification,
  sendPasswordResetEmail,
  type User,
} from 'firebase/auth';
import { firebaseCode } from './firebase-errors.ts';

/** Firebase's page leads back to the shop, but only to a domain that the owner has authorized. */
async function leadingBackTo(
  path: string,
  send: (settings?: ActionCodeSettings) => Promise<void>,
): Promise<void> {
  try {
    await send({ url: location.origin + path });
  } catch (error) {
    if (firebaseCode(error) !== 'unauthorized-continue-uri') throw error;
    await send();
  }
}

export function mailVerifyLink(user: User): Promise<void> {
  return leadingBackTo(`/dashboard/${DASHBOARD_ROUTES.profile}`, (back) => sendEmailVerification(user, back));
}

export async function mailResetLink(auth: Auth, email: string): Promise<void> {
  try {
    await leadingBackTo(ACCOUNT_PAGES.login, (back) => sendPasswordResetEmail(auth, email, back));
  } catch (error) {
    if (firebaseCode(error) !== 'user-not-found') throw error;
  }
}
