import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { isEverything } from '@motorcycle-parts/shared/selling/refunds/is-everything';
import type { NewRefund, RefundQuote } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import { Alert, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { Facts } from '../../platform/display/Facts.tsx';
import { linesLeft } from '../lines/lines-left.ts';
import { describeUnits, hasDeliveryLeft } from './refund-values.ts';

export interface Quoted {
  /** As it stood when the quote was made. */
  order: OrderDetail;
  refund: NewRefund;
  quote: RefundQuote;
}

function howItIsPaid({ order, refund, quote }: Quoted): string {
  if (quote.amount === 0) return 'No money goes back.';
  return order.payment?.method === 'card' && !refund.offline
    ? "Stripe sends it back to the customer's card."
    : 'The shop only records it: you pay the customer yourself.';
}

export function RefundSummary({ error, ...quoted }: Quoted & { error: Error | null }): ReactElement {
  const { order, refund, quote } = quoted;
  const everything = isEverything(refund);
  const units = everything
    ? linesLeft(order).map(({ _id, left }) => ({ lineId: _id, quantity: left }))
    : (refund.lines ?? []);
  const withDelivery = hasDeliveryLeft(order) && (everything || refund.delivery || quote.cancels);
  return (
    <Stack spacing={2}>
      <Facts
        facts={{
          Parts: describeUnits(order, units),
          'Back on sale': units.length > 0 && (refund.restock ? 'Yes' : 'No'),
          'Delivery charge': withDelivery && 'Included',
          Amount: formatMoney(quote.amount, order.currency),
          'Of which tax': quote.tax > 0 && formatMoney(quote.tax, order.currency),
        }}
      />
      <span>{howItIsPaid(quoted)} This cannot be undone.</span>
      {quote.cancels && (
        <Alert role="note" severity="warning">
          No parts are left, so this cancels the order.
        </Alert>
      )}
      {!quote.cancels && order.fulfilmentStatus === 'open' && (
        <Alert role="note" severity="info">
          The order stays open, and {units.length > 0 ? 'its other parts' : 'its parts'} are still to go out.
        </Alert>
      )}
      {error && <Alert severity="error">{error.message}</Alert>}
    </Stack>
  );
}
