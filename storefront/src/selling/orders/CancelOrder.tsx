import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'react-toastify/unstyled';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { handOnFocus } from '../../platform/browser/hand-on-focus.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { ConfirmDialog } from '../../platform/ui/ConfirmDialog.tsx';
import { toastFailure } from '../../platform/ui/Toasts.tsx';
import { orderApi, reloadOrders } from './order-query.ts';

export function CancelOrder({ order }: { order: Order }): ReactElement {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const cancel = useMutation(
    {
      mutationFn: () => orderApi(`/order/${order._id}/cancel`, { method: 'POST' }),
      onSuccess: () => toast.success('Order cancelled'),
      onError: (error) => toastFailure(error),
      onSettled: () => {
        close();
        return reloadOrders();
      },
    },
    getQueryClient(),
  );

  return (
    <>
      <Button ref={handOnFocus} look="quiet" small onClick={() => setAsking(true)}>
        Cancel
      </Button>
      {asking && (
        <ConfirmDialog
          title={`Cancel order #${order.number}?`}
          keep="Keep order"
          confirm="Cancel order"
          loading={cancel.isPending}
          onConfirm={cancel.mutate}
          onClose={close}
        >
          Its parts go back on sale, and you owe nothing for it.
        </ConfirmDialog>
      )}
    </>
  );
}
