import { api } from '@motorcycle-parts/shared/platform/api/client';
import { canMove, type OrderMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import type { Question } from '../../platform/actions/ConfirmDialog.tsx';
import { DialogButton, MAIN } from '../../platform/actions/DialogButton.tsx';
import { ShipOrder } from '../delivery/ShipOrder.tsx';
import { RecordPayment } from '../payments/RecordPayment.tsx';
import { RefundOrder } from '../refunds/RefundOrder.tsx';
import { hasAnythingLeft } from '../refunds/refund-values.ts';
import { DeleteOrder } from './DeleteOrder.tsx';

interface MoveButton {
  move: OrderMove;
  label: string;
  done: string;
  confirm?: Question;
}

const MOVES: MoveButton[] = [
  {
    move: 'collect',
    label: 'Mark collected',
    done: 'Order marked collected',
    confirm: {
      title: 'Has the customer collected the parts?',
      text: 'They are taken off the shelf and the order is closed. This cannot be undone.',
      yes: 'Mark collected',
    },
  },
  {
    move: 'reinstate',
    label: 'Reinstate',
    done: 'Order reinstated',
    confirm: {
      title: 'Reinstate this order?',
      text: 'Its parts are taken off sale again, and the customer is told that payment is due.',
      yes: 'Reinstate order',
    },
  },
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

export function OrderActions({ order }: { order: OrderDetail }): ReactElement {
  const usual: OrderMove[] = ['reinstate', order.delivery.address ? 'ship' : 'collect'];
  return (
    <>
      {canMove(order, 'pay') && (
        <DialogButton {...MAIN} dialog={(close) => <RecordPayment order={order} close={close} />}>
          Record payment
        </DialogButton>
      )}
      {canMove(order, 'ship') && (
        <DialogButton
          {...(usual.includes('ship') && MAIN)}
          dialog={(close) => <ShipOrder order={order} close={close} />}
        >
          Ship
        </DialogButton>
      )}
      {MOVES.filter(({ move }) => canMove(order, move)).map(({ move, label, ...action }) => (
        <ActionButton
          key={move}
          run={() => api(`/order/${order._id}/${move}`, { method: 'POST' })}
          {...action}
          {...(usual.includes(move) && MAIN)}
        >
          {label}
        </ActionButton>
      ))}
      {canMove(order, 'refund') && hasAnythingLeft(order) && (
        <DialogButton dialog={(close) => <RefundOrder order={order} close={close} />}>Refund</DialogButton>
      )}
      <DeleteOrder order={order} />
    </>
  );
}
