import { api } from '@motorcycle-parts/shared/platform/api/client';
import { successMessage } from '@motorcycle-parts/shared/platform/attempts/send-once';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { NewRefund, RefundQuote } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { ConfirmDialog } from '../../platform/actions/ConfirmDialog.tsx';
import { useDone } from '../../platform/actions/use-done.ts';
import { useSendOnce } from '../../platform/api/use-send-once.ts';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { RefundInputs } from './RefundInputs.tsx';
import { type Quoted, RefundSummary } from './RefundSummary.tsx';
import { newRefund, type RefundValues, refundValues } from './refund-values.ts';

/** The server prices the refund first, and what is confirmed is the very request that it priced. */
export function RefundOrder({ order, close }: { order: OrderDetail; close: () => void }): ReactElement {
  const path = `/order/${order._id}/refunds`;
  const [quoted, setQuoted] = useState<Quoted>();
  const done = useDone();
  const send = useSendOnce('refund');
  const sending = useMutation({
    mutationFn: (body: NewRefund) =>
      send([order._id], (headers) => api(path, { method: 'POST', body, headers })),
    onSuccess: (sent) => done(successMessage('Refund made', sent)).then(close),
  });

  async function review(values: RefundValues): Promise<void> {
    const refund = newRefund(order, values);
    const quote = await api<RefundQuote>(`${path}/quote`, { method: 'POST', body: refund });
    sending.reset();
    setQuoted({ order, refund, quote });
  }

  return (
    <>
      <FormDialog
        wide
        title={`Refund order #${order.number}`}
        submit="Review refund"
        values={refundValues(order)}
        save={review}
        close={close}
      >
        <RefundInputs order={order} />
      </FormDialog>
      {quoted && (
        <ConfirmDialog
          title="Make this refund?"
          text={
            <Stack spacing={2}>
              <RefundSummary {...quoted} />
              {sending.error && <Alert severity="error">{sending.error.message}</Alert>}
            </Stack>
          }
          yes={`Refund ${formatMoney(quoted.quote.amount, order.currency)}`}
          busy={sending.isPending}
          onYes={() => sending.mutate(quoted.refund)}
          onNo={() => setQuoted(undefined)}
        />
      )}
    </>
  );
}
