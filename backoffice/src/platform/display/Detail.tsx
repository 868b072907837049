import { Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** A quieter second line. */
export function Detail({ children, className }: { children: ReactNode; className?: string }): ReactElement {
  return (
    <Typography variant="caption" component="div" color="textSecondary" className={className}>
      {children}
    </Typography>
  );
}
