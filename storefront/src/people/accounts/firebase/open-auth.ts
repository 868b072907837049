import { offersGoogle } from '@motorcycle-parts/shared/people/users/account-pages';
import type { FirebaseInfo } from '@motorcycle-parts/shared/people/users/user-schemas';
import { initializeApp } from 'firebase/app';
import {
  type Auth,
  browserLocalPersistence,
  browserPopupRedirectResolver,
  browserSessionPersistence,
  connectAuthEmulator,
  indexedDBLocalPersistence,
  initializeAuth,
} from 'firebase/auth';

export function openAuth({ projectId, apiKey, authDomain, emulatorUrl }: FirebaseInfo): Auth {
  const auth = initializeAuth(initializeApp({ projectId, apiKey, authDomain }), {
    persistence: [indexedDBLocalPersistence, browserLocalPersistence, browserSessionPersistence],
    // With the resolver given here, the SDK prepares the popup in advance. Safari and phones block one that opens late.
    popupRedirectResolver: offersGoogle(location.pathname) ? browserPopupRedirectResolver : undefined,
  });
  if (emulatorUrl) connectAuthEmulator(auth, emulatorUrl, { disableWarnings: true });
  return auth;
}
