import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { listAddress } from '../../platform/lists/list-address.ts';
import { CorrectPhone } from '../delivery/CorrectPhone.tsx';

export function CustomerCard({ order }: { order: Order }): ReactElement {
  // An address may hold ? and &, which would otherwise add recipients or text to the mail.
  const mailbox = encodeURIComponent(order.email).replace('%40', '@');
  return (
    <Section title="Customer">
      <Stack spacing={0.5} sx={{ alignItems: 'flex-start', overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontWeight: 600 }}>{order.custName}</Typography>
        {order.email && (
          <Link href={`mailto:${mailbox}`} sx={{ fontWeight: 400 }}>
            {order.email}
          </Link>
        )}
        {order.phone && (
          <Link href={`tel:${order.phone.replace(/[^\d+]/g, '')}`} sx={{ fontWeight: 400 }}>
            {order.phone}
          </Link>
        )}
      </Stack>
      {order.userId ? (
        <Link component={RouterLink} to={listAddress('orders', { userId: order.userId })} variant="body2">
          All orders of this customer
        </Link>
      ) : (
        <Detail>No account</Detail>
      )}
      {canMove(order, 'correctPhone') && (
        <div>
          <DialogButton size="small" dialog={(close) => <CorrectPhone order={order} close={close} />}>
            Correct phone
          </DialogButton>
        </div>
      )}
    </Section>
  );
}
