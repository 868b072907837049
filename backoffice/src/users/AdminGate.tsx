import { loginAddress } from '@motorcycle-parts/shared/users/login-address';
import { onSessionChange, storedToken } from '@motorcycle-parts/shared/users/session';
import { isAdmin, refreshAccount } from '@motorcycle-parts/shared/users/sign-in';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { Page } from '../layout/Page.tsx';
import { Loading, Pending } from '../layout/States.tsx';

/** Lets admins in, and sends everyone else to the storefront's login page. The server checks every call too. */
export function AdminGate({ children }: { children: ReactNode }): ReactNode {
  const token = useSyncExternalStore(onSessionChange, storedToken);
  const access = useQuery({
    queryKey: ['access', token],
    queryFn: async () => isAdmin((await refreshAccount()).email),
    enabled: token !== null,
    // Asked once for each sign-in, so that a refused action shows its message and leaves the page in place.
    staleTime: 'static',
  });
  const turnedAway = token === null || access.data === false;

  useEffect(() => {
    if (turnedAway) location.replace(loginAddress(location.pathname + location.search, 'admin'));
  }, [turnedAway]);

  if (access.data) return children;
  return (
    <main style={{ padding: 24 }}>
      {access.error && !turnedAway ? (
        <Page title="Back office">
          <Pending query={access} />
        </Page>
      ) : (
        <Loading />
      )}
    </main>
  );
}
