import { isToCollect, isUnderWay } from '@motorcycle-parts/shared/selling/orders/line-progress';
import { FULFILMENT_LABELS, paymentLabel } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { Badge } from '../../platform/ui/Badge.tsx';

export function OrderStatus({ order }: { order: Order }): ReactElement {
  const { paymentStatus, fulfilmentStatus, lines } = order;
  return (
    <p className="flex flex-wrap gap-1.5">
      <Badge tone={paymentStatus === 'paid' && !order.amountDue ? 'success' : 'plain'}>
        {order.checkingPayment ? 'checking' : paymentLabel(order)}
      </Badge>
      {fulfilmentStatus !== 'open' && <Badge tone="dark">{FULFILMENT_LABELS[fulfilmentStatus]}</Badge>}
      {isUnderWay(order) && lines.some(({ shipped }) => shipped > 0) && (
        <Badge tone="dark">{isToCollect(order) ? 'partly collected' : 'partly shipped'}</Badge>
      )}
      {(order.paid || order.onAccount) && lines.some(({ waiting }) => waiting > 0) && (
        <Badge>waiting for parts</Badge>
      )}
    </p>
  );
}
