import { type Order, shipmentSchema } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Alert, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { goesOutFree } from '../lines/lines-left.ts';

export function ShipOrder({ order }: { order: Order }): ReactElement {
  return (
    <FormDialog
      title={`Ship order #${order.number}`}
      submit="Mark shipped"
      schema={shipmentSchema}
      values={{ trackingNumber: '', trackingUrl: '' }}
      create={`orders/${order._id}/ship`}
      done="Order marked shipped"
    >
      {!order.delivery.address && (
        <Alert severity="warning">This order is for collection, and has no address.</Alert>
      )}
      {goesOutFree(order) && (
        <Alert severity="warning">All of the money has gone back, so these parts go out free.</Alert>
      )}
      <Typography>
        Its parts are taken off the shelf{order.email && ' and the customer is told by mail'}. This cannot be
        undone.
      </Typography>
      <TextInput autoFocus source="trackingNumber" label="Tracking number (optional)" />
      <TextInput
        source="trackingUrl"
        type="url"
        label="Tracking link (optional)"
        placeholder="https://"
        helperText="Leave it empty to use the delivery method's tracking address."
      />
    </FormDialog>
  );
}
