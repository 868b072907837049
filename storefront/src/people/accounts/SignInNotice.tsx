import { AFTER_LOGIN } from '@motorcycle-parts/shared/people/users/login-address';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Notice } from '../../platform/ui/Notice.tsx';
import { wasSignedOutUnasked } from '../sessions/sign-out.ts';
import { useAccount, useIsAdmin } from '../sessions/use-account.ts';
import type { SignIn } from './use-sign-in.ts';

function SignedIn({ account, signIn }: { account: Account; signIn: SignIn }): ReactElement {
  const admin = useIsAdmin(account).data;
  const refused = signIn.needsAdmin && admin === false;
  return (
    <Notice>
      {refused
        ? `That page is for admins, and ${account.email} is not one. Log in with an admin account, or `
        : `You are signed in as ${account.email}. Use another account, or `}
      <a className="link" href={refused ? AFTER_LOGIN : signIn.destination}>
        {refused ? 'go on shopping' : 'continue'}
      </a>
      .
    </Notice>
  );
}

/** Says why the user is here. The page never redirects by itself, so no guard can make a loop with it. */
export function SignInNotice({ signIn }: { signIn: SignIn }): ReactNode {
  const account = useAccount();
  // Kept, so that the form does not jump at the moment of logging in.
  const [signedOut] = useState(wasSignedOutUnasked);
  if (account && !signIn.busy) return <SignedIn account={account} signIn={signIn} />;
  if (signIn.needsAdmin) return <Notice>That page is for admins. Log in with an admin account.</Notice>;
  return (
    signedOut && (
      <Notice>
        You were signed out. Log in to go on. If you were sending an order or a form, send it again.
      </Notice>
    )
  );
}
