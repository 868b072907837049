import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import { Fragment, type ReactElement, type ReactNode, useEffect } from 'react';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { Loading } from '../../platform/ui/States.tsx';
import { useAccount } from './use-account.ts';

export function Leave({ to }: { to: string }): ReactElement {
  useEffect(() => leaveFor(to), [to]);
  return <Loading />;
}

export function ToLogin({ need }: { need?: 'admin' }): ReactElement {
  return <Leave to={loginAddress(location.pathname + location.search, need)} />;
}

/** Sends a visitor to the login. The content is rendered afresh when another tab signs in as someone else. */
export function RequireSignIn({ children }: { children: (account: Account) => ReactNode }): ReactElement {
  const account = useAccount();
  return account ? <Fragment key={account.email}>{children(account)}</Fragment> : <ToLogin />;
}
