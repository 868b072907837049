import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import Divider from '@mui/material/Divider';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { Section } from '../../platform/layout/Section.tsx';
import { LineRow } from './LineRow.tsx';
import { Totals } from './Totals.tsx';

export function LinesCard({ order }: { order: Order }): ReactElement {
  const { address, price } = order.delivery;
  return (
    <Section title="Parts">
      <Stack component="ul" spacing={1.5} sx={{ m: 0, p: 0 }}>
        {order.lines.map((line) => (
          <LineRow key={line._id} order={order} line={line} />
        ))}
      </Stack>
      <Divider />
      <Totals {...order} deliveryPrice={address ? price : undefined} />
    </Section>
  );
}
