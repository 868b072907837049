import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Customer } from '@motorcycle-parts/shared/selling/customers/customer-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Alert, Button, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link, useGetOne } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import type { Row } from '../../platform/api/data-provider.ts';
import { Facts } from '../../platform/display/Facts.tsx';

type Props = { order: Order };

function standing({ fulfilmentStatus, amountDue }: Order): string {
  if (fulfilmentStatus === 'cancelled') return 'Nothing left the shop, so nothing was invoiced.';
  if (fulfilmentStatus === 'open') return 'It leaves unpaid, and each parcel is invoiced as it leaves.';
  return amountDue > 0
    ? 'Payments go to the account, and settle its oldest invoices first.'
    : 'Its invoices are settled.';
}

/** Takes the place of an order's payments. */
export function OnAccount({ order }: Props): ReactElement {
  return (
    <>
      <Typography>
        <strong>On account.</strong> {standing(order)}
      </Typography>
      {order.amountDue > 0 && (
        <Facts facts={{ 'Unpaid on its invoices': formatMoney(order.amountDue, order.currency) }} />
      )}
      <Button size="small" component={RouterLink} to={`/customers/${order.userId}`}>
        Open the account
      </Button>
    </>
  );
}

/** Warns whoever is about to hand over more goods. */
export function StoppedAccount({ order: { onAccount, fulfilmentStatus, userId } }: Props): ReactNode {
  const enabled = onAccount && fulfilmentStatus === 'open';
  const { data } = useGetOne<Row<Customer>>('customers', { id: String(userId) }, { enabled });
  if (!enabled || !data?.stopped) return null;
  return (
    <Alert severity="error" role="note" sx={{ mb: 2 }}>
      <strong>This customer's account is stopped,</strong> so the order is not in “To pack”.{' '}
      <Link to={`/customers/${userId}`} color="inherit" underline="always">
        See what is owed
      </Link>
    </Alert>
  );
}
