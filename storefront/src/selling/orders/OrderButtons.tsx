import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement, ReactNode } from 'react';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { CancelOrder } from './CancelOrder.tsx';
import { CheckingPayment } from './CheckingPayment.tsx';
import { paymentPath } from './order-paths.ts';

export function OrderButtons({ order, children }: { order: Order; children: ReactNode }): ReactElement {
  if (order.checkingPayment) {
    return (
      <div className="flex flex-wrap items-center justify-end gap-2">
        <CheckingPayment order={order} />
        {children}
      </div>
    );
  }
  return (
    <div className="flex flex-wrap gap-2">
      {children}
      {canMove(order, 'cancel') && !order.invoiced && <CancelOrder order={order} />}
      {canMove(order, 'pay') && (
        <a href={paymentPath(order._id)} className={buttonClass({ small: true, className: 'min-w-20' })}>
          pay
        </a>
      )}
    </div>
  );
}
