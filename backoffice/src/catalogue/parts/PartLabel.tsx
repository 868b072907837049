import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import type { ReactElement, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { Clamp } from '../../platform/display/Clamp.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { PartPicture } from './PartPicture.tsx';

/** A part in a list: its picture, its name as a link, and under that its details, or else its SKU. */
export function PartLabel({ part, children }: { part: Part; children?: ReactNode }): ReactElement {
  return (
    <Stack direction="row" spacing={1.25} sx={{ alignItems: 'center', minWidth: 0 }}>
      <PartPicture img={part.img} size={40} />
      <Stack sx={{ alignItems: 'flex-start', minWidth: 0, lineHeight: 1.3 }}>
        <Link component={RouterLink} to={`/parts/${part._id}`} color="inherit">
          <Clamp>{part.name}</Clamp>
        </Link>
        {children ?? (
          <Detail>
            <Clamp lines={1}>{part.sku}</Clamp>
          </Detail>
        )}
      </Stack>
    </Stack>
  );
}
