import { startTradingSchema } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { Alert, Typography } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { BooleanInput, useDataProvider } from 'react-admin';
import { counted } from '../../platform/display/figures.ts';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import type { PracticeProvider } from '../settings/practice-provider.ts';
import type { Step } from './first-steps.ts';

export function StartTrading({ orders, open }: { orders: number; open: Step[] }): ReactElement {
  const provider = useDataProvider<PracticeProvider>();
  const { hasSamples, currency } = useShop();
  // Her answer is for the orders that she saw. One that comes in meanwhile makes the server refuse.
  const [practice] = useState(orders);

  return (
    <FormDialog
      title="Start trading?"
      submit="Start trading"
      schema={startTradingSchema}
      values={{ removesOrders: false }}
      transform={({ removesOrders }) => (removesOrders ? { removeOrders: practice } : {})}
      save={provider.startTrading}
      done="Your shop is trading"
    >
      <Typography>
        {hasSamples && 'Every sample part and review is deleted, even if you have edited it. '}
        The currency locks as {currency}. This happens once, and cannot be undone.
      </Typography>
      {open.length > 0 && (
        <Alert severity="warning">Still to do: {open.map(({ label }) => label).join(', ')}.</Alert>
      )}
      {practice > 0 && (
        <BooleanInput
          source="removesOrders"
          label={`Also remove my ${counted(practice, 'practice order')}`}
          helperText="That is every order so far, deleted ones too, with their payments and invoices. Stock goes back and invoice numbers start again. Leave it off if any is a real customer's."
        />
      )}
    </FormDialog>
  );
}
