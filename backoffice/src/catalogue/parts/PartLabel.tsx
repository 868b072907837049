import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { Stack } from '@mui/material';
import type { ReactElement, ReactNode, SyntheticEvent } from 'react';
import { Link } from 'react-admin';
import { DeleteButton } from '../../platform/actions/RecordButtons.tsx';
import { Clamp, Detail, SampleBadge } from '../../platform/display/Text.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { PartPicture } from '../images/PartPicture.tsx';

export const ALL_PARTS = { to: '/parts', label: 'All parts' };

/** A part in a list: its picture, its name as a link, and under that its details, or else its SKU. */
export function PartLabel({
  part,
  children,
}: {
  part: Pick<Part, '_id' | 'name' | 'sku' | 'img'> & { sample?: boolean };
  children?: ReactNode;
}): ReactElement {
  return (
    <Stack direction="row" spacing={1.25} sx={{ alignItems: 'center', minWidth: 0 }}>
      <PartPicture img={part.img} size={40} />
      <Stack sx={{ alignItems: 'flex-start', minWidth: 0, lineHeight: 1.3 }}>
        <Wrap sx={{ rowGap: 0 }}>
          <Link
            to={`/parts/${part._id}`}
            color="inherit"
            onClick={(event: SyntheticEvent) => event.stopPropagation()}
          >
            <Clamp>{part.name}</Clamp>
          </Link>
          <SampleBadge of={part} />
        </Wrap>
        {children ?? <Detail lines={1}>{part.sku}</Detail>}
      </Stack>
    </Stack>
  );
}

export function DeletePart({ part, inList }: { part: Part; inList?: boolean }): ReactElement {
  return (
    <DeleteButton
      id={part._id}
      what={part.name}
      consequence="It leaves the shop for good. Orders that include it keep their lines. To take it out of the shop for a while, hide it instead."
      inList={inList}
    />
  );
}
