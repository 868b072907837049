import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { EditQuote } from '@motorcycle-parts/shared/selling/edits/edit-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Alert, Box } from '@mui/material';
import type { ReactElement } from 'react';
import { Facts } from '../../platform/display/Facts.tsx';
import { GrandTotal } from '../lines/Totals.tsx';
import { howItGoesBack } from '../refunds/refund-values.ts';

function differenceWords({ difference, currency }: EditQuote): string {
  if (difference === 0) return 'None';
  return `${formatMoney(Math.abs(difference), currency)} ${difference > 0 ? 'more' : 'less'}`;
}

/** What a change or an exchange does, and what it means for the customer's money. */
export function QuoteSummary({
  order,
  quote,
  was,
}: {
  order: Order;
  quote: EditQuote;
  was?: number;
}): ReactElement {
  const { changes, amountDue, refund, currency } = quote;
  const money = (amount: number): string => formatMoney(amount, currency);
  return (
    <>
      <Box
        component="ul"
        aria-label="Changes"
        sx={{ m: 0, pl: 2.5, typography: 'body2', overflowWrap: 'anywhere' }}
      >
        {changes
          .map((change, position) => ({ change, position }))
          .map(({ change, position }) => (
            <li key={position}>{change}</li>
          ))}
      </Box>
      <Facts
        facts={{
          'Total before': was !== undefined && money(was),
          'New total': was !== undefined && <GrandTotal>{money(quote.grandTotal)}</GrandTotal>,
          Difference: differenceWords(quote),
          'Left to pay': !order.onAccount && amountDue > 0 && money(amountDue),
          [order.onAccount ? 'To credit' : 'To refund']: refund.amount > 0 && money(refund.amount),
        }}
      />
      {refund.amount > 0 && (
        <Alert role="note" severity="info">
          {howItGoesBack(refund, order)}
        </Alert>
      )}
    </>
  );
}
