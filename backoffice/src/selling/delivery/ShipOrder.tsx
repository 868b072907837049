import { api } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Order, Shipment } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import Alert from '@mui/material/Alert';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useDone } from '../../platform/actions/use-done.ts';
import { Field } from '../../platform/forms/Field.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { atMost, webAddress } from '../../platform/forms/validators.ts';

export function ShipOrder({ order, close }: { order: Order; close: () => void }): ReactElement {
  const done = useDone();

  async function save(body: Shipment): Promise<void> {
    await api(`/order/${order._id}/ship`, { method: 'POST', body });
    await done('Order marked shipped');
  }

  return (
    <FormDialog
      title={`Ship order #${order.number}`}
      submit="Mark shipped"
      values={{ trackingNumber: '', trackingUrl: '' }}
      save={save}
      close={close}
    >
      {!order.delivery.address && (
        <Alert severity="warning">This order is for collection, and has no address.</Alert>
      )}
      {order.paymentStatus === 'refunded' && order.refundedTotal > 0 && (
        <Alert severity="warning">All of the money has gone back, so these parts go out free.</Alert>
      )}
      <Typography>
        Its parts are taken off the shelf{order.email && ' and the customer is told by mail'}. This cannot be
        undone.
      </Typography>
      <Field
        autoFocus
        source="trackingNumber"
        label="Tracking number (optional)"
        validate={atMost(LIMITS.label)}
      />
      <Field
        source="trackingUrl"
        type="url"
        label="Tracking link (optional)"
        placeholder="https://"
        helperText="Leave it empty to use the delivery method's tracking address."
        validate={webAddress}
      />
    </FormDialog>
  );
}
