import { ApiError } from '@motorcycle-parts/shared/platform/api/client';
import {
  Alert,
  type AlertProps,
  Button,
  CircularProgress,
  LinearProgress,
  Stack,
  Typography,
} from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useContext } from 'react';
import { InSection } from './Section.tsx';

export function Loading(): ReactElement {
  return (
    <Stack sx={{ alignItems: 'center', py: useContext(InSection) ? 2 : 12 }}>
      <CircularProgress aria-label="loading" />
    </Stack>
  );
}

/** How far a long job has come. `share` is from 0 to 1. */
export function Progress({ label, share }: { label: string; share: number }): ReactElement {
  const percent = Math.floor(100 * share);
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 1 }}>
      <LinearProgress
        variant="determinate"
        value={percent}
        aria-label={label}
        sx={{ flex: 1, height: 8, borderRadius: 1 }}
      />
      <strong>{percent}%</strong>
    </Stack>
  );
}

export interface NoticeProps {
  title: string;
  text: string;
  picture?: 'empty' | '404' | 'parts/spark-plug';
  /** The next step. */
  children?: ReactNode;
}

/** Stands where there is nothing to show, and says why. */
export function Notice({ title, text, picture = 'empty', children }: NoticeProps): ReactElement {
  return (
    <Stack role="status" sx={{ alignItems: 'center', textAlign: 'center', gap: 1, px: 2, py: 6 }}>
      <img src={`/illustrations/${picture}.svg`} alt="" width={220} height={150} />
      <Typography variant="h2">{title}</Typography>
      <Typography color="textSecondary" sx={{ maxWidth: 'min(46ch, 100%)', textWrap: 'balance', mb: 1 }}>
        {text}
      </Typography>
      {children}
    </Stack>
  );
}

/** What react-query's results and react-admin's controllers have in common. */
export interface Asked {
  error: Error | null;
  isFetching?: boolean;
  refetch: () => unknown;
}

export function isGone(error: Error | null): boolean {
  return error instanceof ApiError && error.status === 404;
}

type FailureProps = Pick<AlertProps, 'severity' | 'sx'> & { lead: string; query: Asked };

function Failure({ lead, query: { error, isFetching, refetch }, ...alert }: FailureProps): ReactElement {
  const retry = (
    <Button size="small" loading={isFetching} onClick={() => refetch()}>
      Try again
    </Button>
  );
  return (
    <Alert action={retry} {...alert}>
      {lead} {error?.message}
    </Alert>
  );
}

/** Stands in for a query's data while it is on its way, or says why it has not come. */
export function Pending({ query }: { query: Asked }): ReactElement {
  const { error, refetch } = query;
  const isInSection = useContext(InSection);
  if (!error) return <Loading />;
  if (isGone(error)) return <Notice picture="404" title="Not found" text={error.message} />;
  // Asking again would get the same answer.
  if (error instanceof ApiError && error.status === 400)
    return <Alert severity="error">{error.message}</Alert>;
  if (isInSection) return <Failure severity="error" lead="This could not be loaded." query={query} />;
  return (
    <Notice picture="parts/spark-plug" title="This could not be loaded" text={error.message}>
      <Button variant="contained" onClick={() => refetch()}>
        Try again
      </Button>
    </Notice>
  );
}

/** Stands above data that is still shown after a refresh has failed. */
export function OutOfDate({ query }: { query: Asked }): ReactNode {
  return (
    query.error && (
      <Failure severity="warning" lead="This page may be out of date." query={query} sx={{ mb: 2 }} />
    )
  );
}
