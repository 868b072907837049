import { Typography, type TypographyProps } from '@mui/material';
import type { ReactElement } from 'react';

/** The lines of an address, or a text with the breaks that were typed in it. Empty lines of the list are left out. */
export function TextLines({
  lines,
  variant,
}: { lines: string[] } & Pick<TypographyProps, 'variant'>): ReactElement {
  return (
    <Typography variant={variant} sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
      {lines.filter(Boolean).join('\n')}
    </Typography>
  );
}
