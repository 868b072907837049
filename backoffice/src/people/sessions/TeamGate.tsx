import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import {
  onPersonLeft,
  onSessionChange,
  storedToken,
} from '@motorcycle-parts/shared/platform/session/session';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { useAuthState, useRefresh } from 'react-admin';
import { Page } from '../../platform/layout/Page.tsx';
import { Loading, Pending } from '../../platform/layout/States.tsx';
import { useShopQuery } from '../../platform/settings/use-shop.ts';
import { COLOURS } from '../../platform/theme/colours.ts';
import { leaveFor } from './auth-provider.ts';

/** Covers the whole screen until she has logged in again. */
function SessionEnded(): ReactElement {
  const refresh = useRefresh();
  // Whatever was asked for meanwhile has failed.
  useEffect(() => refresh, [refresh]);

  return (
    <Dialog open maxWidth="xs" slotProps={{ backdrop: { sx: { bgcolor: COLOURS.ink } } }}>
      <DialogTitle>Your session has ended</DialogTitle>
      <DialogContent>
        Log in again in a new tab, then come back. This page keeps what you have typed.
      </DialogContent>
      <DialogActions>
        <Button href="/">Leave</Button>
        <Button variant="contained" href={loginAddress('/admin')} target="_blank">
          Login
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** Shows the screens once the auth provider has let the user in and the shop's settings have come. */
export function TeamGate({ children }: { children: ReactNode }): ReactElement {
  const auth = useAuthState();
  const shop = useQuery(useShopQuery());
  const token = useSyncExternalStore(onSessionChange, storedToken);

  // What she saw and typed must not wait for the next person, so then the page is loaded afresh.
  const [hasLeft, setHasLeft] = useState(false);
  useEffect(
    () => (auth.authenticated ? onPersonLeft(() => setHasLeft(true)) : undefined),
    [auth.authenticated],
  );
  useEffect(() => {
    if (hasLeft) leaveFor(storedToken() ? '/admin' : loginAddress('/admin'));
  }, [hasLeft]);

  if (auth.authenticated && shop.data && !hasLeft) {
    return (
      <>
        {children}
        {!token && <SessionEnded />}
      </>
    );
  }
  return (
    <main style={{ padding: 24 }}>
      {auth.error || shop.error ? (
        <Page title="Back office">
          <Pending query={auth.error ? auth : shop} />
        </Page>
      ) : (
        <Loading />
      )}
    </main>
  );
}
