import { EVENT_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Detail } from '../../platform/display/Detail.tsx';
import { When } from '../../platform/display/When.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { COLOURS } from '../../platform/theme/colours.ts';

const timeline = {
  m: 0,
  p: 0,
  listStyle: 'none',
  '& li': { position: 'relative', pl: 3, pb: 1.75 },
  '& li::before, & li::after': { content: '""', position: 'absolute', bgcolor: COLOURS.lightSteel },
  '& li::before': { left: 0, top: 6, width: 10, height: 10, borderRadius: '50%' },
  '& li::after': { left: 4, top: 20, bottom: -2, width: 2, opacity: 0.5 },
  '& li:last-of-type': { pb: 0, '&::before': { bgcolor: COLOURS.racing }, '&::after': { display: 'none' } },
};

export function HistoryCard({ order }: { order: OrderDetail }): ReactElement {
  return (
    <Section title="History">
      <Box component="ol" sx={timeline}>
        {order.events.map(({ type, note, by, at }) => (
          <li key={`${at} ${type} ${note}`}>
            <Typography variant="body2" sx={{ fontWeight: 600 }}>
              {EVENT_LABELS[type]}
            </Typography>
            {note && <Typography variant="body2">{note}</Typography>}
            <Detail>
              <When at={at} withTime />
              {by && ` · ${by}`}
            </Detail>
          </li>
        ))}
      </Box>
    </Section>
  );
}
