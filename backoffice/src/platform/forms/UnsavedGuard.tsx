import type { ReactNode } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router-dom';
import { ConfirmDialog } from '../actions/ConfirmDialog.tsx';

export function UnsavedGuard({ active }: { active: boolean }): ReactNode {
  const blocker = useBlocker(({ currentLocation, nextLocation, historyAction }) => {
    const finished = historyAction === 'PUSH' && nextLocation.state?.done;
    return active && !finished && nextLocation.pathname !== currentLocation.pathname;
  });
  useBeforeUnload((event) => {
    if (active) event.preventDefault();
  });

  return (
    blocker.state === 'blocked' && (
      <ConfirmDialog
        title="Leave without saving?"
        text="What you changed on this page will be lost."
        yes="Leave"
        no="Stay"
        onYes={blocker.proceed}
        onNo={blocker.reset}
      />
    )
  );
}
