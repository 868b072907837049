import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Alert, AlertTitle } from '@mui/material';
import type { ReactNode } from 'react';

/** Shown on the order and on its packing slip, where whoever packs it cannot miss it. */
export function CustomersNote({ order }: { order: Order }): ReactNode {
  if (!order.note) return null;
  return (
    <Alert severity="info" role="note" sx={{ mb: 2, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
      <AlertTitle>Note from the customer</AlertTitle>
      {order.note}
    </Alert>
  );
}
