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
import { describeUnits, hasDeliveryLeft, howItGoesBack, newRefund, refundValues } from './refund-values.ts';

interface Quoted {
  /** As it stood when the quote was made. */
  order: OrderDetail;
  refund: NewRefund;
  quote: RefundQuote;
}

function restockWords({ restock }: NewRefund): string {
  if (restock === undefined) return 'Only those that were not sent';
  return restock ? 'Yes' : 'No';
}

function RefundSummary({ error, order, refund, quote }: Quoted & { error: Error | null }): ReactElement {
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
          'Back on sale': units.length > 0 && restockWords(refund),
          'Delivery charge': withDelivery && 'Included',
          'Off what is due': quote.setOff > 0 && formatMoney(quote.setOff, order.currency),
          Amount: formatMoney(quote.amount, order.currency),
          [quote.setOff ? 'Tax credited' : 'Of which tax']:
            quote.tax > 0 && formatMoney(quote.tax, order.currency),
        }}
      />
      <span>{howItGoesBack(quote, order)} This cannot be undone.</span>
      {quote.cancels && (
        <Alert role="note" severity="warning">
          No parts are left, so this cancels the order.
        </Alert>
      )}
      {quote.completes && (
        <Alert role="note" severity="info">
          Nothing is left to send, so this completes the order.
        </Alert>
      )}
      {!quote.cancels && !quote.completes && order.fulfilmentStatus === 'open' && (
        <Alert role="note" severity="info">
          The order stays open, and {units.length > 0 ? 'its other parts' : 'its parts'} are still to go out.
        </Alert>
      )}
      {error && <Alert severity="error">{error.message}</Alert>}
    </Stack>
  );
}

function confirmLabel({ order, quote }: Quoted): string {
  const money = (amount: number): string => formatMoney(amount, order.currency);
  if (order.onAccount) return `Credit ${money(quote.amount)}`;
  return quote.setOff && !quote.amount ? `Take off ${money(quote.setOff)}` : `Refund ${money(quote.amount)}`;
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
          confirm={confirmLabel(quoted)}
          loading={isPending}
          onConfirm={() => mutate(quoted.refund)}
          onClose={() => isPending || setQuoted(undefined)}
        />
      )}
    </>
  );
}
