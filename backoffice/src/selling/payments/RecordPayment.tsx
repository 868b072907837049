import { api } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { successMessage } from '@motorcycle-parts/shared/platform/attempts/send-once';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { OfflinePayment } from '@motorcycle-parts/shared/selling/payments/payment-schemas';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useDone } from '../../platform/actions/use-done.ts';
import { useSendOnce } from '../../platform/api/use-send-once.ts';
import { amountText } from '../../platform/forms/amount-text.ts';
import { Field } from '../../platform/forms/Field.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { atMost, filled, money, VALUE_REQUIRED } from '../../platform/forms/validators.ts';

export function RecordPayment({ order, close }: { order: Order; close: () => void }): ReactElement {
  const done = useDone();
  const send = useSendOnce('payment');
  const { currency, grandTotal } = order;
  const values = { amount: amountText(grandTotal, currency), reference: '' };

  async function save({ amount, reference }: typeof values): Promise<void> {
    const body: OfflinePayment = { method: 'offline', amount: Number(amount), reference };
    const sent = await send([order._id], (headers) =>
      api(`/order/${order._id}/payments`, { method: 'POST', body, headers }),
    );
    await done(successMessage('Payment recorded', sent));
  }

  return (
    <FormDialog
      title={`Record payment for order #${order.number}`}
      submit="Record payment"
      values={values}
      save={save}
      close={close}
    >
      <Typography>
        <strong>{formatMoney(grandTotal, currency)}</strong> is due. Record it once you have the cash or the
        transfer has arrived.
      </Typography>
      <Field
        source="amount"
        label={`Amount received (${currency})`}
        keyboard="decimal"
        validate={[filled(VALUE_REQUIRED), money(currency, LIMITS.total)]}
      />
      <Field
        autoFocus
        source="reference"
        label="Reference (optional)"
        helperText="Such as a receipt or transfer number"
        validate={atMost(LIMITS.label)}
      />
    </FormDialog>
  );
}
