import { isTeam } from '@motorcycle-parts/shared/people/roles/roles';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Notice } from '../../platform/ui/Notice.tsx';
import { useRole } from '../roles/use-role.ts';
import { wasSignedOutUnasked } from '../sessions/sign-out.ts';
import { useAccount } from '../sessions/use-account.ts';
import { shoppingPage } from './shopping-page.ts';
import type { SignIn } from './use-sign-in.ts';

function SignedIn({ account, signIn }: { account: Account; signIn: SignIn }): ReactElement {
  const role = useRole(account).data;
  const refused = signIn.needsTeam && role !== undefined && !isTeam(role);
  return (
    <Notice>
      {refused
        ? `That page is for the shop’s team, and ${account.email} is not in it. Log in with your work account, or `
        : `You are logged in as ${account.email}. Use another account, or `}
      <a className="link" href={refused ? shoppingPage() : signIn.destination}>
        {refused ? 'go on shopping' : 'continue'}
      </a>
      .
    </Notice>
  );
}

/**
 * Says why the user was sent to the login. Someone who is signed in gets a link and is not redirected, so that
 * this page and a guard can never send the browser back and forth.
 */
export function SignInNotice({ signIn }: { signIn: SignIn }): ReactNode {
  const account = useAccount();
  // Read only once. Logging in clears the note, and the form would jump as the notice disappeared.
  const [signedOut] = useState(wasSignedOutUnasked);
  if (account && !signIn.busy) return <SignedIn account={account} signIn={signIn} />;
  if (signIn.needsTeam)
    return <Notice>That page is for the shop’s team. Log in with your work account.</Notice>;
  return (
    signedOut && (
      <Notice>
        You were signed out. Log in to go on. If you were sending an order or a form, send it again.
      </Notice>
    )
  );
}
