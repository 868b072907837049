import AlertTitle from '@mui/material/AlertTitle';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useNotify, useRefresh } from 'react-admin';
import { useDone } from './use-done.ts';

export interface Action {
  run: () => Promise<unknown>;
  /** The toast after a success. */
  done: string;
  /** Where to go after a success, if this page has nothing left to show. */
  next?: string;
}

/** Calls the server, says how it went, and refreshes what is on screen. */
export function useAction({ run, done, next }: Action): UseMutationResult<unknown, Error, void> {
  const finish = useDone();
  const notify = useNotify();
  const refresh = useRefresh();

  return useMutation({
    mutationFn: () => run(),
    onSuccess: () => finish(done, next),
    onError(error) {
      const message = (
        <>
          <AlertTitle>Failed Operation</AlertTitle>
          {error.message}
        </>
      );
      notify(message, { type: 'error' });
      // A refusal usually means that the screen is out of date.
      refresh();
    },
  });
}
