import { successMessage } from '@motorcycle-parts/shared/platform/attempts/send-once';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { type NewRefund, newRefundSchema } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Confirm, useDataProvider } from 'react-admin';
import { useCloseDialog } from '../../platform/actions/DialogButton.tsx';
import { useDone } from '../../platform/actions/use-done.ts';
import { useSendOnce } from '../../platform/attempts/use-send-once.ts';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { RefundInputs } from './RefundInputs.tsx';
import { type Quoted, RefundSummary } from './RefundSummary.tsx';
import type { RefundProvider } from './refund-provider.ts';
import { newRefund, refundValues } from './refund-values.ts';

/** The server prices the refund first, and what is confirmed is the very request that it priced. */
export function RefundOrder({ order }: { order: OrderDetail }): ReactElement {
  const provider = useDataProvider<RefundProvider>();
  const send = useSendOnce('refund');
  const finish = useDone();
  const close = useCloseDialog();
  const [quoted, setQuoted] = useState<Quoted>();
  const { mutate, reset, error, isPending } = useMutation({
    mutationFn: (body: NewRefund) =>
      send([order._id], (headers) => provider.refundOrder(order._id, body, headers)),
    onSuccess: (sent) => finish(successMessage('Refund made', sent)).then(close),
  });

  async function review(refund: NewRefund): Promise<void> {
    const quote = await provider.quoteRefund(order._id, refund);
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
        save={review}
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
