import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { isEverything } from '@motorcycle-parts/shared/selling/refunds/is-everything';
import {
  type NewRefund,
  newRefundSchema,
  type RefundQuote,
} from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import { Alert, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Confirm } from 'react-admin';
import { useCloseDialog } from '../../platform/actions/DialogButton.tsx';
import { useWrite } from '../../platform/actions/use-write.ts';
import { Facts } from '../../platform/display/Facts.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { linesLeft } from '../lines/lines-left.ts';
import { RefundInputs } from './RefundInputs.tsx';
import { describeUnits, hasDeliveryLeft, newRefund, refundValues } from './refund-values.ts';

interface Quoted {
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

function RefundSummary({ error, ...quoted }: Quoted & { error: Error | null }): ReactElement {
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

/** The server first prices the refund, which changes nothing. What is confirmed is the very request that it priced. */
export function RefundOrder({ order }: { order: OrderDetail }): ReactElement {
  const [quoted, setQuoted] = useState<Quoted>();
  const refunds = `orders/${order._id}/refunds`;
  const write = useWrite({ create: refunds, once: () => ['refund', order._id], done: 'Refund made' });
  const { mutate, reset, error, isPending } = useMutation({ mutationFn: write, onSuccess: useCloseDialog() });

  function review(quote: RefundQuote, refund: NewRefund): void {
    reset();
    setQuoted({ order, refund, quote });
  }

  return (
    <>
      <FormDialog
        wide
        staysOpen
        title={`Refund order #${order.number}`}
        submit="Review refund"
        schema={newRefundSchema}
        values={refundValues(order)}
        transform={(values) => newRefund(order, values)}
        create={`${refunds}/quote`}
        onSuccess={review}
      >
        <RefundInputs order={order} />
      </FormDialog>
      {quoted && (
        <Confirm
          isOpen
          title="Make this refund?"
          content={<RefundSummary {...quoted} error={error} />}
          confirm={`Refund ${formatMoney(quoted.quote.amount, order.currency)}`}
          loading={isPending}
          onConfirm={() => mutate(quoted.refund)}
          onClose={() => isPending || setQuoted(undefined)}
        />
      )}
    </>
  );
}
