import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { newPaymentSchema } from '@motorcycle-parts/shared/selling/payments/payment-schemas';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { amountText } from '../../platform/display/figures.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { MoneyInput } from '../../platform/forms/inputs.tsx';
import { CurrencyWarning } from './CurrencyWarning.tsx';
import { TenderInput } from './TenderInput.tsx';

export function RecordPayment({ order }: { order: Order }): ReactElement {
  const { _id, currency, amountDue } = order;
  // Whoever has parts delivered is not at the counter to pay.
  const tender = order.delivery.address ? 'transfer' : '';
  return (
    <FormDialog
      title={`Record payment for order #${order.number}`}
      submit="Record payment"
      schema={newPaymentSchema}
      values={{ method: 'offline', amount: amountText(amountDue, currency), tender, reference: '' }}
      transform={(values) => ({ ...values, tender: values.tender || undefined })}
      create={`orders/${_id}/payments`}
      once={() => ['payment', _id]}
      done="Payment recorded"
    >
      <Typography>
        <strong>{formatMoney(amountDue, currency)}</strong> is due. Record it once you have the cash or the
        transfer has arrived.
      </Typography>
      <CurrencyWarning />
      <MoneyInput currency={currency} source="amount" label={`Amount received (${currency})`} />
      <TenderInput label="Paid by" none="Not specified" />
      <TextInput
        autoFocus
        source="reference"
        label="Reference (optional)"
        helperText="Such as a receipt or transfer number"
      />
    </FormDialog>
  );
}
