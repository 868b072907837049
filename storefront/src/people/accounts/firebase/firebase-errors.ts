import { ACCOUNT_MESSAGES } from '@motorcycle-parts/shared/people/users/account-messages';

const POPUP_CLOSED = 'The Google window was closed before you had logged in. Please try again.';
const UNREACHABLE = 'The login service cannot be reached. Check your connection and try again.';
const LOG_IN_AGAIN = 'Please sign out, log in again and then try once more.';

const MESSAGES: Record<string, string> = {
  'invalid-credential': ACCOUNT_MESSAGES.wrongCredentials,
  'wrong-password': ACCOUNT_MESSAGES.wrongCredentials,
  'user-not-found': ACCOUNT_MESSAGES.wrongCredentials,
  'email-already-in-use': ACCOUNT_MESSAGES.emailTaken,
  'invalid-email': ACCOUNT_MESSAGES.emailInvalid,
  'weak-password': 'That password is too easy to guess. Please choose a longer one.',
  'password-does-not-meet-requirements':
    'That password is too easy to guess. Use a longer one, with capitals, digits and a symbol.',
  'too-many-requests': 'Too many attempts. Please try again in a few minutes.',
  'user-disabled': 'This account has been disabled. Please contact the shop.',
  'network-request-failed': UNREACHABLE,
  // What the SDK reports when Google's script does not load.
  'internal-error': UNREACHABLE,
  'popup-blocked': 'Your browser blocked the Google window. Allow pop-ups for this shop and try again.',
  'popup-closed-by-user': POPUP_CLOSED,
  'cancelled-popup-request': POPUP_CLOSED,
  'user-cancelled': POPUP_CLOSED,
  'unauthorized-domain':
    "Logging in with Google is not allowed at this web address. The shop's owner can add it to Firebase's authorized domains.",
  'operation-not-allowed': "This way to log in is switched off. The shop's owner can enable it in Firebase.",
  'account-exists-with-different-credential':
    'That e-mail address already has an account. Log in with its password instead.',
  'requires-recent-login': LOG_IN_AGAIN,
  'user-token-expired': LOG_IN_AGAIN,
};

/** The part after "auth/" in the code of one of Firebase's errors. */
export function firebaseCode(error: unknown): string | undefined {
  return /^auth\/(.+)/.exec(String((error as { code?: unknown }).code))?.[1];
}

/** Firebase's own messages are little more than codes. Other errors pass unchanged. */
export function inPlainWords(error: Error): Error {
  const code = firebaseCode(error);
  if (!code) return error;
  return new Error(MESSAGES[code] ?? `The login service refused (${code}). Please contact the shop.`);
}
