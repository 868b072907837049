import type { OrderLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Box } from '@mui/material';
import { PartPicture } from '../../catalogue/images/PartPicture.tsx';
import type { Entry } from '../../platform/display/Entries.tsx';
import { RecordLink } from '../../platform/records/RecordLink.tsx';

/** How a line of an order, a quote or a return begins. One of free text has no part to show or to lead to. */
export function partEntry({
  partId,
  name,
  img,
}: Pick<OrderLine, 'partId' | 'name' | 'img'>): Pick<Entry, 'picture' | 'title'> {
  if (!partId) return { picture: <Box sx={{ width: 56 }} />, title: name };
  const title = (
    <RecordLink reference="parts" id={partId} color="inherit">
      {name}
    </RecordLink>
  );
  return { picture: <PartPicture img={img} size={56} />, title };
}
