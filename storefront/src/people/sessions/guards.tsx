import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import { Fragment, type ReactElement, type ReactNode, useEffect } from 'react';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { Failed, Loading } from '../../platform/ui/States.tsx';
import { useAccount, useIsAdmin } from './use-account.ts';

export function Leave({ to }: { to: string }): ReactElement {
  useEffect(() => leaveFor(to), [to]);
  return <Loading />;
}

function ToLogin({ need }: { need?: 'admin' }): ReactElement {
  return <Leave to={loginAddress(location.pathname + location.search, need)} />;
}

/** Its content starts afresh when another tab signs in as someone else. */
export function RequireSignIn({ children }: { children: (account: Account) => ReactNode }): ReactElement {
  const account = useAccount();
  return account ? <Fragment key={account.email}>{children(account)}</Fragment> : <ToLogin />;
}

export function RequireAdmin({ account, children }: { account: Account; children: ReactNode }): ReactNode {
  const { data: admin, error, isFetching, refetch } = useIsAdmin(account);
  if (isFetching) return <Loading />;
  if (error) return <Failed title="Your access could not be checked" error={error} retry={refetch} />;
  return admin ? children : <ToLogin need="admin" />;
}
