import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { type UseQueryResult, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { Pending } from '../../platform/layout/States.tsx';
import { COLOURS } from '../../platform/theme/colours.ts';

/** Covers the whole screen until an admin has logged in again. `access` checks the new session. */
export function SessionEnded({ access }: { access: UseQueryResult }): ReactElement {
  const queryClient = useQueryClient();
  // Whatever was asked for meanwhile has failed.
  useEffect(() => () => void queryClient.invalidateQueries(), [queryClient]);

  return (
    <Dialog open maxWidth="xs" slotProps={{ backdrop: { sx: { bgcolor: COLOURS.ink } } }}>
      <DialogTitle>Your session has ended</DialogTitle>
      <DialogContent>
        {access.isEnabled ? (
          <Pending query={access} />
        ) : (
          'Log in again in a new tab, then come back. This page keeps what you have typed.'
        )}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" color="secondary" href="/">
          Leave
        </Button>
        <Button variant="contained" href={loginAddress('/admin')} target="_blank">
          Login
        </Button>
      </DialogActions>
    </Dialog>
  );
}
