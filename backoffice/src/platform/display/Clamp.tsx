import { Box } from '@mui/material';
import type { ReactElement } from 'react';

const style = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  overflow: 'hidden',
  overflowWrap: 'anywhere',
};

/** Cuts a long text off, so that rows stay even. Pointing at it shows the whole. */
export function Clamp({ lines = 2, children }: { lines?: number; children: string }): ReactElement {
  return (
    <Box component="span" title={children} sx={{ ...style, WebkitLineClamp: lines }}>
      {children}
    </Box>
  );
}
