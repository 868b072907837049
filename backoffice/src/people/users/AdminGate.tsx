import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import { isAdmin, refreshAccount } from '@motorcycle-parts/shared/people/users/sign-in';
import {
  onPersonLeft,
  onSessionChange,
  storedToken,
} from '@motorcycle-parts/shared/platform/session/session';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { Page } from '../../platform/layout/Page.tsx';
import { Loading, Pending } from '../../platform/layout/States.tsx';
import { SessionEnded } from './SessionEnded.tsx';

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
  // A session that ends later leaves the screens in place, so that what was typed can still be saved.
  const [wasAdmitted, setWasAdmitted] = useState(false);
  if (access.data && !wasAdmitted) setWasAdmitted(true);
  const turnedAway = access.data === false || (token === null && !wasAdmitted);
  // What she saw and typed must not wait for the next person, so then the page is loaded afresh.
  const [hasLeft, setHasLeft] = useState(false);
  useEffect(() => (wasAdmitted ? onPersonLeft(() => setHasLeft(true)) : undefined), [wasAdmitted]);

  useEffect(() => {
    if (hasLeft) location.replace(storedToken() ? '/admin' : loginAddress('/admin'));
    else if (turnedAway) location.replace(loginAddress(location.pathname + location.search, 'admin'));
  }, [hasLeft, turnedAway]);

  if (wasAdmitted && !turnedAway && !hasLeft) {
    return (
      <>
        {children}
        {!access.data && <SessionEnded access={access} />}
      </>
    );
  }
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
