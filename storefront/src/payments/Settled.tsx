import { canMove } from '@motorcycle-parts/shared/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/orders/order-schemas';
import type { ReactElement } from 'react';
import { orderPath } from '../orders/order-paths.ts';
import { buttonClass } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';

/** Takes the place of the ways to pay once nothing is due. */
export function Settled({ order }: { order: Order }): ReactElement {
  const next = order.delivery.address
    ? 'We will e-mail you when it ships.'
    : 'You can collect it at the shop.';
  return (
    <div className="grid justify-items-center gap-3 rounded-lg bg-paper px-6 py-10 text-center">
      {canMove(order, 'ship') && (
        <>
          <Icon name="check-circle-outline" className="size-14 text-success" />
          <p className="title text-3xl">Your order is confirmed</p>
          <p className="mb-2 text-steel-700">{next}</p>
        </>
      )}
      <a href={orderPath(order._id)} className={buttonClass()}>
        See your order
      </a>
    </div>
  );
}
