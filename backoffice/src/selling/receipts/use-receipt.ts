import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { useQuery } from '@tanstack/react-query';
import { useDataProvider } from 'react-admin';
import type { Asked } from '../../platform/layout/States.tsx';

/** A receipt shows the order's first invoice, which is stored, so that it reads the same when it is printed again. */
export interface ReceiptFacts {
  order: OrderDetail;
  invoice: Invoice;
}

/** `receipt` is null for an order that has no invoice yet. */
export function useReceipt(id: string): Asked & { receipt: ReceiptFacts | null | undefined } {
  const provider = useDataProvider();
  const { data, error, refetch } = useQuery({
    queryKey: ['receipt', id],
    gcTime: 0,
    async queryFn(): Promise<ReceiptFacts | null> {
      const { data: order } = await provider.getOne('orders', { id });
      const number = order.invoices[0]?.number;
      if (!number) return null;
      return { order, invoice: (await provider.getOne(`orders/${order._id}/invoices`, { id: number })).data };
    },
  });
  return { receipt: data, error, refetch };
}
