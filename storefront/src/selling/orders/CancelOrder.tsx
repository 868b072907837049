import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'react-toastify/unstyled';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Dialog } from '../../platform/ui/Dialog.tsx';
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
      <Button look="quiet" small onClick={() => setAsking(true)}>
        Cancel
      </Button>
      {asking && (
        <Dialog title={`Cancel order #${order.number}?`} onClose={close}>
          <p className="text-steel-700">Its parts go back on sale, and you owe nothing for it.</p>
          <div className="mt-6 flex flex-wrap justify-end gap-3">
            <Button look="quiet" data-autofocus onClick={close}>
              Keep order
            </Button>
            <Button loading={cancel.isPending} onClick={() => cancel.mutate()}>
              Cancel order
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
