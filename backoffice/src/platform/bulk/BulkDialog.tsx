import type { BulkReport } from '@motorcycle-parts/shared/platform/api/bulk-schemas';
import { ApiError, isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { Alert, Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { type UseQueryResult, useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { useListContext, useNotify } from 'react-admin';
import { useCloseDialog } from '../actions/DialogButton.tsx';
import { useWrite, type Write } from '../actions/use-write.ts';
import { Pending } from '../layout/States.tsx';
import { useScope } from './BulkBar.tsx';

/** The rows that a bulk action leaves out, by reason. */
export function Skipped({ report }: { report: BulkReport }): ReactNode {
  return report.skipped.map(({ reason, count, rows }) => (
    <Alert key={`${reason} ${rows[0]?._id}`} role="note" severity="warning" sx={{ displayPrint: 'none' }}>
      <strong>{formatCount(count)} skipped.</strong> {reason}
      <details open={count <= 5}>
        <summary>Which</summary>
        {rows.map(({ name }) => name).join(', ')}
        {count > rows.length && ` and ${formatCount(count - rows.length)} more`}
      </details>
    </Alert>
  ));
}

interface Props<Outcome> extends Pick<Write<object, Outcome>, 'once'> {
  create: string;
  /** The question, about these rows. */
  title: (words: string) => string;
  /** The request, without its filter. */
  request: object;
  /** What the request adds or changes once this preview is confirmed. */
  apply: (preview: Outcome) => object;
  /** Says what the preview holds, beyond the rows that it skips. */
  describe: (preview: Outcome) => ReactNode;
  /** The button's label, for so many rows. */
  confirm: (count: number) => string;
  /** The message after so many rows have changed. */
  done: (count: number) => string;
  /** Where "Go back" leads, if not to the list. */
  onBack?: () => void;
}

/** Posts a request that changes nothing. It is asked only once, so that what is confirmed is what was read. */
export function usePreview<Outcome>(create: string, request: object): UseQueryResult<Outcome> {
  const ask = useWrite<object, Outcome>({ create });
  return useQuery({
    queryKey: ['bulk', useId()],
    queryFn: () => ask(request),
    staleTime: 'static',
    gcTime: 0,
  });
}

/** Shows what a bulk action would do, does it when that is confirmed, and tells what it skipped. */
export function BulkDialog<Outcome extends BulkReport>(props: Props<Outcome>): ReactElement {
  const { create, once, title, request, apply, describe, confirm, done, onBack } = props;
  const { filter, words } = useScope();
  const { onSelect } = useListContext();
  const closeDialog = useCloseDialog();
  const notify = useNotify();
  const write = useWrite<object, Outcome>({ create, once });
  const query = usePreview<Outcome>(create, { filter, ...request, preview: true });
  const shown = query.data;
  const [wasUnanswered, setUnanswered] = useState(false);

  function finish(): void {
    onSelect([]);
    closeDialog();
  }

  const applying = useMutation({
    mutationFn: (preview: Outcome) => write({ filter, ...request, ...apply(preview) }),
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
  const { mutate, data: report, error, isPending } = applying;
  const leave = report ? finish : (onBack ?? closeDialog);

  return (
    <Dialog open maxWidth="sm" onClose={isPending ? undefined : leave}>
      <DialogTitle>{report ? done(report.changed) : title(words)}</DialogTitle>
      <DialogContent dividers tabIndex={0}>
        {report && wasUnanswered && (
          <Typography>Your earlier try got no answer. What it had done is counted as skipped.</Typography>
        )}
        {shown ? <Skipped report={report ?? shown} /> : <Pending query={query} />}
        {shown &&
          !report &&
          (shown.changed > 0 ? describe(shown) : <Typography>There is nothing to change.</Typography>)}
      </DialogContent>
      {error && <Alert severity="error">{error.message}</Alert>}
      <DialogActions>
        <Button disabled={isPending} onClick={leave}>
          {report ? 'Close' : 'Go back'}
        </Button>
        {shown && shown.changed > 0 && !report && (
          <Button variant="contained" loading={isPending || query.isFetching} onClick={() => mutate(shown)}>
            {confirm(shown.changed)}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
