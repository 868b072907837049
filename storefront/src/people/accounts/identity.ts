import { ACCOUNT_MESSAGES } from '@motorcycle-parts/shared/people/users/account-messages';
import type { FirebaseInfo } from '@motorcycle-parts/shared/people/users/user-schemas';
import { storedAccount } from '@motorcycle-parts/shared/platform/session/session';
import { useQuery } from '@tanstack/react-query';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { fetchShopInfo } from '../../platform/settings/use-shop-info.ts';
import { builtInAccounts } from './built-in-accounts.ts';
import { inPlainWords } from './firebase/firebase-errors.ts';
import type { IdentityProvider } from './identity-provider.ts';

interface Chosen {
  firebase: FirebaseInfo | null;
  provider: IdentityProvider;
  showsGoogle: boolean;
}

async function choose(): Promise<Chosen> {
  const { firebase, googleButton } = await fetchShopInfo();
  if (!firebase) return { firebase, provider: builtInAccounts, showsGoogle: googleButton !== 'working' };
  const { firebaseAccounts } = await import('./firebase/firebase-accounts.ts').catch(() => {
    throw new Error('The login could not be loaded. Check your connection and reload the page.');
  });
  return { firebase, provider: firebaseAccounts(firebase), showsGoogle: true };
}

const CHOICE = { queryKey: ['identity'], queryFn: choose, staleTime: 'static' } as const;

/**
 * Null with built-in accounts, and undefined until that is known. Using this hook also loads Firebase's SDK,
 * so that a press on the Google button can open its popup at once.
 */
export function useFirebaseInfo(): FirebaseInfo | null | undefined {
  return useQuery(CHOICE, getQueryClient()).data?.firebase;
}

/** False until it is known, so that a button which the owner hides never shows for a moment. */
export function useShowsGoogle(): boolean {
  return useQuery(CHOICE, getQueryClient()).data?.showsGoogle ?? false;
}

async function ask<Answer>(work: (provider: IdentityProvider) => Promise<Answer>): Promise<Answer> {
  const { provider } = await getQueryClient().query(CHOICE);
  return work(provider).catch((error: Error) => {
    throw inPlainWords(error);
  });
}

async function askSignedIn<Answer>(work: (provider: IdentityProvider) => Promise<Answer>): Promise<Answer> {
  if (!storedAccount()) throw new Error(ACCOUNT_MESSAGES.noUser);
  return ask(work);
}

/** Firebase if the shop is set up for it, and else the built-in accounts. */
export const identity: IdentityProvider = {
  logIn: (login) => ask((provider) => provider.logIn(login)),
  signUp: (signup) => ask((provider) => provider.signUp(signup)),
  logInWithGoogle: () => ask((provider) => provider.logInWithGoogle()),
  askForReset: (email) => ask((provider) => provider.askForReset(email)),
  changeName: (name) => askSignedIn((provider) => provider.changeName(name)),
  changePassword: (change) => askSignedIn((provider) => provider.changePassword(change)),
  sendVerification: () => askSignedIn((provider) => provider.sendVerification()),
  refreshUser: () => askSignedIn((provider) => provider.refreshUser()),
};
