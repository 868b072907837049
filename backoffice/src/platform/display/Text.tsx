import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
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

export function SampleBadge({ of }: { of: { sample?: boolean } }): ReactNode {
  return of.sample && <Badge>sample</Badge>;
}

/** The summary of a sample's own page. */
export const SAMPLE_SUMMARY = 'A sample. It goes when the samples are removed, even if you change it.';

const clamp = { display: '-webkit-box', WebkitBoxOrient: 'vertical', overflow: 'hidden' };

/** Cuts a long text off, so that rows stay even. Pointing at it shows the whole. */
export function Clamp({ lines = 2, children }: { lines?: number; children: string }): ReactElement {
  return (
    <Box
      component="span"
      title={children}
      sx={{ ...clamp, WebkitLineClamp: lines, overflowWrap: 'anywhere' }}
    >
      {children}
    </Box>
  );
}

type DetailProps = { className?: string } & (
  | { lines?: never; children: ReactNode }
  | { lines: number; children: string }
);

/** A quieter second line. With `lines` it is cut off after so many. */
export function Detail({ className, lines, children }: DetailProps): ReactElement {
  return (
    <Typography variant="caption" component="div" color="textSecondary" className={className}>
      {lines === undefined ? children : <Clamp lines={lines}>{children}</Clamp>}
    </Typography>
  );
}
