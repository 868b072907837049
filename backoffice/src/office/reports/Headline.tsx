import { Typography } from '@mui/material';
import type { ReactElement } from 'react';

/** A report's one large figure, and the words that follow it. */
export function Headline({ figure, words }: { figure: string; words: string }): ReactElement {
  return (
    <Typography color="textSecondary">
      <Typography variant="h1" component="strong" color="textPrimary">
        {figure}
      </Typography>{' '}
      {words}
    </Typography>
  );
}
