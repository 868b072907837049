import { api } from '@motorcycle-parts/shared/api/client';
import { canMove, type OrderMove } from '@motorcycle-parts/shared/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/orders/order-schemas';
import type { ReactElement } from 'react';
import { ActionButton } from '../actions/ActionButton.tsx';
import type { Question } from '../actions/ConfirmDialog.tsx';
import { RecordPayment } from '../payments/RecordPayment.tsx';
import { DeleteOrder } from './DeleteOrder.tsx';

interface MoveButton {
  move: OrderMove;
  label: string;
  done: string;
  main?: boolean;
  confirm?: Question;
}

const MOVES: MoveButton[] = [
  {
    move: 'collect',
    label: 'Mark collected',
    done: 'Order marked collected',
    main: true,
    confirm: {
      title: 'Has the customer collected the parts?',
      text: 'They are taken off the shelf and the order is closed. This cannot be undone.',
      yes: 'Mark collected',
    },
  },
  { move: 'reinstate', label: 'Reinstate', done: 'Order reinstated', main: true },
  { move: 'hold', label: 'Hold', done: 'Order put on hold' },
  { move: 'release', label: 'Release hold', done: 'Order taken off hold' },
  {
    move: 'cancel',
    label: 'Cancel order',
    done: 'Order cancelled',
    confirm: {
      title: 'Cancel this order?',
      text: 'Its parts go back on sale. You can reinstate it later while there is enough stock.',
      yes: 'Cancel order',
      no: 'Keep order',
    },
  },
];

export function OrderActions({ order }: { order: Order }): ReactElement {
  return (
    <>
      {canMove(order, 'pay') && <RecordPayment order={order} />}
      {MOVES.filter(({ move }) => canMove(order, move)).map(({ move, label, main, ...action }) => (
        <ActionButton
          key={move}
          run={() => api(`/order/${order._id}/${move}`, { method: 'POST' })}
          {...action}
          {...(main && { variant: 'contained', color: 'primary' })}
        >
          {label}
        </ActionButton>
      ))}
      <DeleteOrder order={order} />
    </>
  );
}
