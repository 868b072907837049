import { onSessionChange, storedAccount } from '@motorcycle-parts/shared/users/session';
import { signOut } from '@motorcycle-parts/shared/users/sign-in';
import { inTurn } from '../garage/in-turn.ts';

const UNASKED = 'signedOutUnasked';
const GARAGE_WAIT_MS = 2000;

let asked = false;

/** In turn with the garage's calls, so that none is lost or goes out with a dead token. */
export async function signOutOnRequest(): Promise<void> {
  asked = true;
  await inTurn(signOut, GARAGE_WAIT_MS);
  asked = false;
}

/** Notes for this tab when a sign-in ends by itself, so that the pages can say what happened. */
export function watchSignOuts(): () => void {
  let wasSignedIn = storedAccount() !== null;
  return onSessionChange(() => {
    const isSignedIn = storedAccount() !== null;
    if (isSignedIn) sessionStorage.removeItem(UNASKED);
    else if (wasSignedIn && !asked) sessionStorage.setItem(UNASKED, 'true');
    wasSignedIn = isSignedIn;
  });
}

export function wasSignedOutUnasked(): boolean {
  return sessionStorage.getItem(UNASKED) !== null;
}
