import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactNode } from 'react';
import { DeleteButton } from '../../platform/actions/DeleteButton.tsx';

export function DeleteOrder({ order, inList }: { order: Order; inList?: boolean }): ReactNode {
  if (!canMove(order, 'delete')) return null;
  const first = canMove(order, 'cancel') ? 'The order is cancelled and its parts go back on sale. ' : '';
  const rest = order.paid
    ? 'It disappears from your list and cannot be brought back. The customer keeps it, with her invoice.'
    : "It disappears from your list and the customer's, and cannot be brought back.";
  return (
    <DeleteButton
      resource="orders"
      id={order._id}
      what={`order #${order.number}`}
      consequence={first + rest}
      inList={inList}
    />
  );
}
