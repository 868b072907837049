import { billingLines } from '@motorcycle-parts/shared/selling/orders/billing-lines';
import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Link as MuiLink, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-admin';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { listAddress } from '../../platform/lists/filters.tsx';
import { CorrectEmail, CorrectPhone } from '../delivery/corrections.tsx';

const AS_TYPED = { whiteSpace: 'pre-line', overflowWrap: 'anywhere' };

export function CustomerCard({ order }: { order: Order }): ReactElement {
  // An address may hold ? and &, which would otherwise add recipients or text to the mail.
  const mailbox = encodeURIComponent(order.email).replace('%40', '@');
  const dialled = order.phone.replace(/[^\d+]/g, '');
  const billing = billingLines(order);
  return (
    <Section title="Customer">
      <Stack
        spacing={0.5}
        sx={{ alignItems: 'flex-start', overflowWrap: 'anywhere', '& a': { fontWeight: 400 } }}
      >
        <Typography sx={{ fontWeight: 600 }}>{order.custName}</Typography>
        {order.email && <MuiLink href={`mailto:${mailbox}`}>{order.email}</MuiLink>}
        {order.phone && <MuiLink href={`tel:${dialled}`}>{order.phone}</MuiLink>}
      </Stack>
      {order.userId ? (
        <Link to={listAddress('orders', { userId: order.userId })} variant="body2">
          All orders of this customer
        </Link>
      ) : order.guest ? (
        <Link to={listAddress('orders', { q: order.email })} variant="body2">
          A guest. All orders with this address
        </Link>
      ) : (
        <Detail>No account</Detail>
      )}
      {canMove(order, 'correctPhone') && (
        <DialogButton label="Correct phone" size="small" opens={<CorrectPhone order={order} />} />
      )}
      {!order.userId && (
        <DialogButton label="Correct e-mail" size="small" opens={<CorrectEmail order={order} />} />
      )}
      {billing.length > 0 && (
        <div>
          <Detail>Invoice to</Detail>
          <Typography sx={AS_TYPED}>{billing.join('\n')}</Typography>
        </div>
      )}
    </Section>
  );
}
