import { FULFILMENT_LABELS, PAYMENT_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { orderPath } from '../orders/order-paths.ts';

function standing(order: Order): { title: string; text: string } {
  const { fulfilmentStatus, paymentStatus, delivery } = order;
  if (canMove(order, 'ship')) {
    if (order.lines.some(({ waiting }) => waiting > 0))
      return { title: 'Your order is confirmed', text: 'We will e-mail you as the parts come in.' };
    const text = delivery.address ? 'We will e-mail you when it ships.' : 'You can collect it at the shop.';
    return { title: 'Your order is confirmed', text };
  }
  const state =
    fulfilmentStatus === 'open' ? PAYMENT_LABELS[paymentStatus] : FULFILMENT_LABELS[fulfilmentStatus];
  return { title: `Your order was ${state}`, text: 'You can still see what was in it, and order it again.' };
}

/** Takes the place of the ways to pay once nothing is due. */
export function Settled({ order }: { order: Order }): ReactElement {
  const { title, text } = standing(order);
  return (
    <div className="stand-in">
      {canMove(order, 'ship') && <Icon name="check-circle-outline" className="size-14 text-success" />}
      <p className="title text-3xl">{title}</p>
      <p className="mb-2 text-steel-700">{text}</p>
      <a href={orderPath(order._id)} className={buttonClass()}>
        See your order
      </a>
    </div>
  );
}
