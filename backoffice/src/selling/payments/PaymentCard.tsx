import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Alert, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Entries } from '../../platform/display/Entries.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { OnAccount } from './OnAccount.tsx';
import { CheckWithStripe } from './Problems.tsx';
import { paidBy } from './paid-by.ts';

function Payments({ order }: { order: OrderDetail }): ReactElement {
  const { payments, amountDue, amountOwed, currency } = order;
  return (
    <>
      {order.checkingPayment && <MayBeCharged />}
      <Entries
        items={payments}
        entry={({ amount, reference, at, ...way }) => ({
          key: at,
          title: paidBy(way),
          text: reference,
          at,
          aside: formatMoney(amount, currency),
        })}
      />
      {amountDue > 0 && (
        <Alert role="note" severity="warning">
          <strong>{formatMoney(amountDue, currency)} is still due</strong> after a change, so the order cannot
          leave. Record the payment, change the order back, or use “Refund” to let the customer off.
        </Alert>
      )}
      {amountOwed > 0 && (
        <Alert role="note" severity="error">
          <strong>You owe the customer {formatMoney(amountOwed, currency)}</strong>, because a refund failed.
          Refund it again.
        </Alert>
      )}
    </>
  );
}

function MayBeCharged(): ReactElement {
  return (
    <Alert role="note" severity="warning">
      The customer's card may have been charged. Take no other payment until Stripe has answered.
    </Alert>
  );
}

function Contents({ order }: { order: OrderDetail }): ReactElement {
  const { currency, expiresAt } = order;

  if (order.onAccount) return <OnAccount order={order} />;
  if (order.paid) return <Payments order={order} />;
  if (!canMove(order, 'pay'))
    return <Typography color="textSecondary">Nothing was paid, and nothing is due.</Typography>;

  return (
    <>
      {order.checkingPayment && <MayBeCharged />}
      <Facts
        facts={{
          Due: formatMoney(order.grandTotal, currency),
          'Pay by': !order.held && expiresAt && <When at={expiresAt} withTime />,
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
  const mayHaveCard =
    !order.paid || order.amountDue > 0 || order.payments.some(({ method }) => method === 'card');
  return (
    <Section title="Payment">
      <Contents order={order} />
      {(order.userId || order.guest) && !order.onAccount && mayHaveCard && (
        <CheckWithStripe orderId={order._id} />
      )}
    </Section>
  );
}
