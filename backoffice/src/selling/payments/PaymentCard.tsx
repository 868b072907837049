import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { payBy } from '@motorcycle-parts/shared/selling/orders/pay-by';
import { Alert, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Facts } from '../../platform/display/Facts.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { CheckWithStripe } from './Problems.tsx';

export const METHOD_LABELS = { offline: 'Cash or transfer', card: 'Card' };

function Contents({ order }: { order: OrderDetail }): ReactElement {
  const { payment, currency, expiresAt } = order;
  const { timeZone } = useShop();
  if (payment) {
    return (
      <Facts
        facts={{
          Received: formatMoney(payment.amount, currency),
          Method: METHOD_LABELS[payment.method],
          Reference: payment.reference,
          Date: <When at={payment.at} withTime />,
        }}
      />
    );
  }
  if (!canMove(order, 'pay'))
    return <Typography color="textSecondary">Nothing was paid, and nothing is due.</Typography>;

  return (
    <>
      {order.checkingPayment && (
        <Alert role="note" severity="warning">
          The customer's card may have been charged. Take no other payment until Stripe has answered.
        </Alert>
      )}
      <Facts
        facts={{
          Due: formatMoney(order.grandTotal, currency),
          'Pay by': !order.held && expiresAt && payBy(expiresAt, timeZone),
        }}
      />
      <Typography variant="body2" color="textSecondary">
        {order.held
          ? 'The order is on hold: its parts stay reserved until you release or cancel it.'
          : 'If it is still unpaid by then, the order is cancelled and its parts go back on sale. Hold it to give the customer longer.'}
      </Typography>
    </>
  );
}

export function PaymentCard({ order }: { order: OrderDetail }): ReactElement {
  return (
    <Section title="Payment">
      <Contents order={order} />
      {(order.userId || order.guest) && order.payment?.method !== 'offline' && (
        <CheckWithStripe orderId={order._id} />
      )}
    </Section>
  );
}
