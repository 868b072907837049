import { ACCOUNT_PAGES, offersGoogle } from '@motorcycle-parts/shared/people/users/account-pages';
import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/people/users/dashboard-routes';
import type { FirebaseConfig } from '../../people/sessions/firebase/firebase-config.ts';
import type { Policy } from '../../platform/http/security-headers.ts';
import type { Shop } from '../../platform/shop.ts';

const CARD_PAGES = [
  '/checkout',
  `/dashboard/${DASHBOARD_ROUTES.payment}`,
  `/guest/${DASHBOARD_ROUTES.payment}`,
];
const FIREBASE_APIS = ['https://identitytoolkit.googleapis.com', 'https://securetoken.googleapis.com'];

function firebasePolicies({ authDomain, emulatorUrl }: FirebaseConfig, path: string): Policy[] {
  const calls = { 'connect-src': emulatorUrl ? [emulatorUrl] : FIREBASE_APIS };
  const popup = {
    'script-src': ['https://apis.google.com'],
    'frame-src': [emulatorUrl ?? `https://${authDomain}`],
  };
  if (offersGoogle(path)) return [calls, popup];
  // My Profile calls Firebase, and any dashboard screen can lead to it without loading a new page.
  return path === ACCOUNT_PAGES.forgotPassword || path.startsWith('/dashboard') ? [calls] : [];
}

/** An outside service may load only on the pages that use it, and only once it is configured. */
export function servicePolicies({ cards, config }: Shop, path: string): Policy[] {
  return [
    ...(cards && CARD_PAGES.includes(path) ? [cards.policy] : []),
    ...(config.firebase ? firebasePolicies(config.firebase, path) : []),
  ];
}
