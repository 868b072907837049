import { signOut } from '@motorcycle-parts/shared/people/users/sign-in';
import { forgetTab } from '@motorcycle-parts/shared/platform/session/belongings';
import {
  onPersonLeft,
  onSessionChange,
  storedAccount,
} from '@motorcycle-parts/shared/platform/session/session';
import { inTurn } from './in-turn.ts';

const UNASKED = 'signedOutUnasked';
const GARAGE_WAIT_MS = 2000;

/** In turn with the garage's calls, so that none is lost or goes out with a dead token. */
export async function signOutOnRequest(): Promise<void> {
  await inTurn(signOut, GARAGE_WAIT_MS);
}

/** Notes for this tab when a sign-in ends by itself, so that the pages can say what happened. */
export function watchSignOuts(): () => void {
  let wasSignedIn = storedAccount() !== null;
  const stops = [
    onSessionChange(() => {
      const isSignedIn = storedAccount() !== null;
      if (isSignedIn) sessionStorage.removeItem(UNASKED);
      else if (wasSignedIn) sessionStorage.setItem(UNASKED, 'true');
      wasSignedIn = isSignedIn;
    }),
    // Each tab has a storage of its own. The note goes with the rest, as this end was asked for.
    onPersonLeft(forgetTab),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

export function wasSignedOutUnasked(): boolean {
  return sessionStorage.getItem(UNASKED) !== null;
}
