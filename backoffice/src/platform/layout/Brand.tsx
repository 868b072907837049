import { Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { COLOURS } from '../theme/colours.ts';

export function Brand(): ReactElement {
  return (
    <Stack direction="row" spacing={1.25} sx={{ alignItems: 'center', color: COLOURS.white }}>
      <img src="/favicon.svg" alt="" width={32} height={32} />
      <div>
        <Typography variant="h2" component="p" sx={{ fontSize: '1.375rem' }}>
          Motorcycle Parts
        </Typography>
        <Typography variant="caption" component="p" sx={{ color: COLOURS.lightSteel, lineHeight: 1.1 }}>
          Back office
        </Typography>
      </div>
    </Stack>
  );
}
