import { wholeNumber } from '@motorcycle-parts/shared/platform/api/fields';
import { Box, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Clamp, Detail } from '../../platform/display/Text.tsx';
import { follows } from '../../platform/forms/validation.ts';

interface Props {
  name: string;
  detail?: string;
  children: ReactNode;
}

/** A part's name beside its inputs, or above them where there is no room. */
export function UnitsRow({ name, detail, children }: Props): ReactElement {
  return (
    <Stack
      role="group"
      aria-label={name}
      direction="row"
      sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1.5 }}
    >
      <Box sx={{ flex: '1 1 140px', minWidth: 0 }}>
        <Clamp lines={3}>{name}</Clamp>
        <Detail>{detail}</Detail>
      </Box>
      <Box sx={{ display: 'grid', gridAutoFlow: 'column', gridAutoColumns: '96px', gap: 1.5 }}>
        {children}
      </Box>
    </Stack>
  );
}

/** An input's `validate` for a number of units, where an empty one is none. */
export function upTo(most: number): (units: string) => string | undefined {
  return (units) => follows(wholeNumber(0, most))(units.trim() || 0);
}

/** The form would take a bare id in an input's name for the index of an array. */
export function unitsKey(lineId: string): string {
  return `line${lineId}`;
}
