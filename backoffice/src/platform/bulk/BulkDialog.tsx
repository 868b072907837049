import type { BulkReport } from '@motorcycle-parts/shared/platform/api/bulk-schemas';
import { ApiError, isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import { Alert, Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { useListContext, useNotify } from 'react-admin';
import { MAIN } from '../actions/ActionButton.tsx';
import { useCloseDialog } from '../actions/DialogButton.tsx';
import { Pending } from '../layout/States.tsx';
import { Skipped } from './Skipped.tsx';

interface Props<Outcome> {
  title: string;
  preview: () => Promise<Outcome>;
  /** Says what the preview holds, beyond the rows that it skips. */
  describe: (preview: Outcome) => ReactNode;
  /** The button's label, for so many rows. */
  confirm: (count: number) => string;
  apply: (preview: Outcome) => Promise<BulkReport>;
  /** The message after so many rows have changed. */
  done: (count: number) => string;
  /** Where "Go back" leads, if not to the list. */
  onBack?: () => void;
}

/** Shows what a bulk action would do, does it when that is confirmed, and tells what it skipped. */
export function BulkDialog<Outcome extends BulkReport>(props: Props<Outcome>): ReactElement {
  // The list may change behind the dialog, which stays with the rows that it was opened for.
  const [{ title, preview, describe, confirm, apply, done, onBack }] = useState(props);
  const { onSelect } = useListContext();
  const closeDialog = useCloseDialog();
  const notify = useNotify();
  // It is not refreshed by itself, so that what is confirmed is what was read.
  const query = useQuery({ queryKey: ['bulk', useId()], queryFn: preview, staleTime: 'static', gcTime: 0 });
  const shown = query.data;
  const [wasUnanswered, setUnanswered] = useState(false);

  function finish(): void {
    onSelect([]);
    closeDialog();
  }

  const {
    mutate,
    data: report,
    error,
    isPending,
  } = useMutation({
    mutationFn: apply,
    onSuccess({ changed, skipped }) {
      if (skipped.length > 0) return;
      notify(done(changed), { type: 'success' });
      finish();
    },
    onError(failure) {
      if (!isRefusal(failure)) setUnanswered(true);
      else if (failure instanceof ApiError && failure.code === 'preview_changed') query.refetch();
    },
  });
  const leave = report ? finish : (onBack ?? closeDialog);

  return (
    <Dialog open maxWidth="sm" onClose={isPending ? undefined : leave}>
      <DialogTitle>{report ? done(report.changed) : title}</DialogTitle>
      <DialogContent dividers tabIndex={0} sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2 }}>
        {report && wasUnanswered && (
          <Typography>Your earlier try got no answer. What it had done is counted as skipped.</Typography>
        )}
        {shown ? <Skipped report={report ?? shown} /> : <Pending query={query} />}
        {shown &&
          !report &&
          (shown.changed > 0 ? describe(shown) : <Typography>There is nothing to change.</Typography>)}
      </DialogContent>
      {error && (
        <Alert severity="error" sx={{ mx: 3, mt: 2, flexShrink: 0 }}>
          {error.message}
        </Alert>
      )}
      <DialogActions sx={{ py: 2 }}>
        <Button disabled={isPending} onClick={leave}>
          {report ? 'Close' : 'Go back'}
        </Button>
        {shown && shown.changed > 0 && !report && (
          <Button {...MAIN} loading={isPending || query.isFetching} onClick={() => mutate(shown)}>
            {confirm(shown.changed)}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
