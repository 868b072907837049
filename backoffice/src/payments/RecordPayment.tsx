import { api } from '@motorcycle-parts/shared/api/client';
import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import { decimalsOf } from '@motorcycle-parts/shared/money/currencies';
import { formatMoney } from '@motorcycle-parts/shared/money/money';
import type { Order } from '@motorcycle-parts/shared/orders/order-schemas';
import type { OfflinePayment } from '@motorcycle-parts/shared/payments/payment-schemas';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { useRefresh } from 'react-admin';
import { useDone } from '../actions/use-done.ts';
import { Field } from '../forms/Field.tsx';
import { SaveError, SaveForm, SubmitButton } from '../forms/SaveForm.tsx';
import { atMost, filled, money, VALUE_REQUIRED } from '../forms/validators.ts';

export function RecordPayment({ order }: { order: Order }): ReactElement {
  const [open, setOpen] = useState(false);
  const done = useDone();
  const refresh = useRefresh();
  const { currency, grandTotal } = order;
  const values = { amount: grandTotal.toFixed(decimalsOf(currency)), reference: '' };

  async function save({ amount, reference }: typeof values): Promise<void> {
    const body: OfflinePayment = { method: 'offline', amount: Number(amount), reference };
    await api(`/order/${order._id}/payments`, { method: 'POST', body });
    await done('Payment recorded');
  }

  function close(): void {
    setOpen(false);
    // If the payment was refused, the order may have changed.
    refresh();
  }

  return (
    <>
      <Button variant="contained" onClick={() => setOpen(true)}>
        Record payment
      </Button>
      <Dialog open={open} maxWidth="xs" onClose={close}>
        <DialogTitle>Record payment for order #{order.number}</DialogTitle>
        <SaveForm values={values} save={save}>
          <DialogContent sx={{ display: 'grid', gap: 2, pt: 0 }}>
            <Typography>
              <strong>{formatMoney(grandTotal, currency)}</strong> is due. Record it once you have the cash or
              the transfer has arrived.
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
            <SaveError />
          </DialogContent>
          <DialogActions>
            <Button variant="outlined" color="secondary" onClick={close}>
              Go back
            </Button>
            <SubmitButton>Record payment</SubmitButton>
          </DialogActions>
        </SaveForm>
      </Dialog>
    </>
  );
}
