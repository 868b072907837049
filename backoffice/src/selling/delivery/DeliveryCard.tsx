import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import PrintIcon from '@mui/icons-material/PrintOutlined';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { AddressLines } from './AddressLines.tsx';
import { ChangeDelivery } from './ChangeDelivery.tsx';
import { CorrectAddress } from './CorrectAddress.tsx';
import { CorrectTracking } from './CorrectTracking.tsx';

export function DeliveryCard({ order }: { order: Order }): ReactElement {
  const shop = useShop().data;
  const { chosen, name, address, trackingNumber, trackingUrl } = order.delivery;
  const tracking = trackingUrl ? (
    <Link href={trackingUrl} target="_blank" rel="noreferrer">
      {trackingNumber || 'Follow the parcel'}
    </Link>
  ) : (
    trackingNumber
  );

  return (
    <Section title="Delivery" hint={chosen ? undefined : 'Not chosen yet, so it is priced for collection.'}>
      <div>
        <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
        {address && <AddressLines address={address} />}
      </div>
      {tracking && <Facts facts={{ Tracking: tracking }} />}
      {order.fulfilmentStatus !== 'cancelled' && (
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
          <Button
            component={RouterLink}
            to={`/orders/${order._id}/packing-slip`}
            variant="outlined"
            color="secondary"
            size="small"
            startIcon={<PrintIcon />}
          >
            Packing slip
          </Button>
          {shop && canMove(order, 'chooseDelivery') && (
            <DialogButton
              size="small"
              dialog={(close) => <ChangeDelivery order={order} shop={shop} close={close} />}
            >
              Change delivery
            </DialogButton>
          )}
          {shop && address && canMove(order, 'correctAddress') && (
            <DialogButton
              size="small"
              dialog={(close) => <CorrectAddress order={order} address={address} shop={shop} close={close} />}
            >
              Correct address
            </DialogButton>
          )}
          {canMove(order, 'correctTracking') && (
            <DialogButton size="small" dialog={(close) => <CorrectTracking order={order} close={close} />}>
              Correct tracking
            </DialogButton>
          )}
        </Stack>
      )}
    </Section>
  );
}
