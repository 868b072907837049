import { iconOf } from '@motorcycle-parts/shared/platform/brand/icon';
import { Stack, Typography } from '@mui/material';
import { type ReactElement, useEffect } from 'react';
import { Clamp } from '../display/Text.tsx';
import { useAppearance } from '../settings/use-shop.ts';
import { COLOURS } from '../theme/colours.ts';

export function Brand(): ReactElement {
  const appearance = useAppearance();
  const icon = iconOf(appearance);
  useEffect(() => document.querySelector('link[rel=icon]')?.setAttribute('href', icon), [icon]);
  return (
    <Stack direction="row" spacing={1.25} sx={{ alignItems: 'center', color: COLOURS.white }}>
      <img src={icon} alt="" width={32} height={32} />
      <div>
        <Typography variant="h2" component="p">
          <Clamp>{appearance.name}</Clamp>
        </Typography>
        <Typography variant="caption" component="p" sx={{ color: COLOURS.lightSteel, lineHeight: 1.1 }}>
          Back office
        </Typography>
      </div>
    </Stack>
  );
}
