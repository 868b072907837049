import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import { describeDays } from '@motorcycle-parts/shared/selling/delivery/delivery-days';
import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import PrintIcon from '@mui/icons-material/PrintOutlined';
import { Button, Link as MuiLink, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useCan } from '../../people/roles/Can.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { ChangeDelivery } from './ChangeDelivery.tsx';
import { CorrectAddress, CorrectTracking } from './corrections.tsx';

export function DeliveryCard({ order }: { order: Order }): ReactElement {
  const maySend = useCan('orders.send');
  const { chosen, name, days, address, trackingNumber, trackingUrl } = order.delivery;
  const link = trackingUrl && (
    <MuiLink href={trackingUrl} target="_blank" rel="noreferrer">
      {trackingNumber || 'Follow the parcel'}
    </MuiLink>
  );
  return (
    <Section title="Delivery" hint={chosen ? undefined : 'Not chosen yet, so it is priced for collection.'}>
      <Typography sx={{ whiteSpace: 'pre-line' }}>
        <strong>{name}</strong>
        {days && ` · ${describeDays(days)}`}
        {address && `\n${addressLines(address).join('\n')}`}
      </Typography>
      {(link || trackingNumber) && <Facts facts={{ Tracking: link || trackingNumber }} />}
      {order.fulfilmentStatus !== 'cancelled' && (
        <Wrap>
          <Button
            component={RouterLink}
            to={`/orders/${order._id}/packing-slip`}
            size="small"
            startIcon={<PrintIcon />}
          >
            Packing slip
          </Button>
          {canMove(order, 'chooseDelivery') && (
            <DialogButton label="Change delivery" size="small" opens={<ChangeDelivery order={order} />} />
          )}
          {address && canMove(order, 'correctAddress') && (
            <DialogButton
              label="Correct address"
              size="small"
              opens={<CorrectAddress order={order} address={address} />}
            />
          )}
          {maySend && canMove(order, 'correctTracking') && (
            <DialogButton label="Correct tracking" size="small" opens={<CorrectTracking order={order} />} />
          )}
        </Wrap>
      )}
    </Section>
  );
}
