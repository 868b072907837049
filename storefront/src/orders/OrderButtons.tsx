import { canMove } from '@motorcycle-parts/shared/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/orders/order-schemas';
import type { ReactElement, ReactNode } from 'react';
import { buttonClass } from '../ui/Button.tsx';
import { CancelOrder } from './CancelOrder.tsx';
import { paymentPath } from './order-paths.ts';

export function OrderButtons({ order, children }: { order: Order; children: ReactNode }): ReactElement {
  return (
    <div className="flex flex-wrap gap-2">
      {children}
      {canMove(order, 'cancel') && <CancelOrder order={order} />}
      {canMove(order, 'pay') && (
        <a href={paymentPath(order._id)} className={buttonClass({ small: true, className: 'min-w-20' })}>
          pay
        </a>
      )}
    </div>
  );
}
