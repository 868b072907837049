import { signOut } from '@motorcycle-parts/shared/people/users/sign-in';
import { forgetTab } from '@motorcycle-parts/shared/platform/session/belongings';
import {
  onPersonLeft,
  onSessionChange,
  storedAccount,
} from '@motorcycle-parts/shared/platform/session/session';
import { inTurn } from './in-turn.ts';

const UNASKED = 'signedOutUnasked';
const LONGEST_WAIT_MS = 2000;

/** Waits for queued calls, such as saving a bike, so that none is lost or is sent with a token that has ended. */
export async function signOutOnRequest(): Promise<void> {
  await inTurn(signOut, LONGEST_WAIT_MS);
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
    // After SignOut, each tab must clear its own session storage. That also removes the note that was set above.
    onPersonLeft(forgetTab),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

export function wasSignedOutUnasked(): boolean {
  return sessionStorage.getItem(UNASKED) !== null;
}
