import { Alert, type SxProps } from '@mui/material';
import type { ReactNode } from 'react';
import { useOverview } from '../reports/use-overview.ts';

/** Says so while mail is only going to files. */
export function MailNotice({ children, sx }: { children: ReactNode; sx?: SxProps }): ReactNode {
  const folder = useOverview().data?.mailFolder;
  if (!folder) return null;
  return (
    <Alert role="note" severity="warning" sx={sx}>
      <strong>Mail is only going to files: it is not sent, and customers get none.</strong> It is written to{' '}
      <code>{folder}</code>. {children}
    </Alert>
  );
}
