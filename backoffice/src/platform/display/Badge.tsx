import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { TONES } from '../theme/colours.ts';

export type Tone = keyof typeof TONES;

const shape = {
  display: 'inline-block',
  px: 1,
  borderRadius: 3,
  fontSize: '0.8125rem',
  fontWeight: 600,
  lineHeight: '22px',
  whiteSpace: 'nowrap',
};

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: string }): ReactElement {
  return (
    <Box component="span" sx={[shape, TONES[tone]]}>
      {children}
    </Box>
  );
}
