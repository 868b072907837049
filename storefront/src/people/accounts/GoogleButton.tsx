import { type ReactNode, useId } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { ErrorText } from '../../platform/ui/Field.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { identity, useFirebaseInfo, useShowsGoogle } from './identity.ts';
import { NO_GOOGLE } from './identity-provider.ts';
import { useSignIn } from './use-sign-in.ts';

/** The button has its own busy state, so that the password form still works while Google's popup is open. */
export function GoogleButton(): ReactNode {
  const reasonId = useId();
  const firebase = useFirebaseInfo();
  const { attempt, busy, error } = useSignIn();
  if (!useShowsGoogle()) return null;
  return (
    <div className="grid gap-2 border-t border-steel-100 pt-5">
      <Button
        look="quiet"
        disabled={!firebase}
        loading={busy}
        aria-describedby={reasonId}
        onClick={() => attempt(identity.logInWithGoogle)}
      >
        <Icon name="google" />
        Login With Google
      </Button>
      <ErrorText>{error}</ErrorText>
      <p id={reasonId} className="text-center text-sm text-steel-700">
        {firebase === null && NO_GOOGLE}
        {firebase?.hasEarlierAccounts &&
          'Our login is new. If your old password no longer works, use Google or sign up again with the same address: your orders are kept.'}
      </p>
    </div>
  );
}
