import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Withdrawal } from '@motorcycle-parts/shared/selling/withdrawals/withdrawal-schemas';
import { Alert, AlertTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import type { Row } from '../../platform/api/data-provider.ts';
import { When } from '../../platform/display/figures.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { DealtWithButton } from './DealtWithButton.tsx';

function nextStep({ fulfilmentStatus, paymentStatus }: OrderDetail): string {
  if (paymentStatus === 'refunded' || fulfilmentStatus === 'cancelled') return 'Nothing is left to refund.';
  if (paymentStatus === 'unpaid') return 'Cancel the order.';
  return fulfilmentStatus === 'open'
    ? 'Do not send the parts, and refund within 14 days.'
    : 'Tell the customer where to send the parts, and refund within 14 days or once they are back.';
}

/** The order's open withdrawals. Those that are dealt with show only in its history. */
export function WithdrawalsCard({ order }: { order: OrderDetail }): ReactNode {
  const { data = [] } = useGetList<Row<Withdrawal>>(
    'withdrawals',
    { filter: { orderId: order._id, handled: false } },
    { enabled: order.events.some(({ type }) => type === 'withdrawn') },
  );
  return data.map((withdrawal) => (
    <Alert key={withdrawal._id} severity="warning" sx={{ mb: 2, border: 1, borderColor: 'warning.main' }}>
      <AlertTitle sx={{ fontWeight: 600 }}>
        Withdrawal · <When at={withdrawal.createdAt} withTime />
      </AlertTitle>
      {withdrawal.name} has withdrawn from this order. {nextStep(order)}
      <Wrap sx={{ mt: 1.5, '&:empty': { display: 'none' } }}>
        <DealtWithButton withdrawal={withdrawal} />
      </Wrap>
    </Alert>
  ));
}
