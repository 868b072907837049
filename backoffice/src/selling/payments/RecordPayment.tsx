import { successMessage } from '@motorcycle-parts/shared/platform/attempts/send-once';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { newPaymentSchema } from '@motorcycle-parts/shared/selling/payments/payment-schemas';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput, useDataProvider } from 'react-admin';
import { useSendOnce } from '../../platform/attempts/use-send-once.ts';
import { amountText } from '../../platform/display/figures.ts';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { MoneyInput } from './MoneyInput.tsx';
import type { PaymentProvider } from './payment-provider.ts';

export function RecordPayment({ order }: { order: Order }): ReactElement {
  const provider = useDataProvider<PaymentProvider>();
  const send = useSendOnce('payment');
  const { _id, currency, grandTotal } = order;
  return (
    <FormDialog
      title={`Record payment for order #${order.number}`}
      submit="Record payment"
      schema={newPaymentSchema}
      values={{ method: 'offline', amount: amountText(grandTotal, currency), reference: '' }}
      save={(body) => send([_id], (headers) => provider.recordPayment(_id, body, headers))}
      done={(sent) => successMessage('Payment recorded', sent)}
    >
      <Typography>
        <strong>{formatMoney(grandTotal, currency)}</strong> is due. Record it once you have the cash or the
        transfer has arrived.
      </Typography>
      <MoneyInput currency={currency} source="amount" label={`Amount received (${currency})`} />
      <TextInput
        autoFocus
        source="reference"
        label="Reference (optional)"
        helperText="Such as a receipt or transfer number"
      />
    </FormDialog>
  );
}
