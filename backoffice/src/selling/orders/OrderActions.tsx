import { canMove, type OrderMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order, OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useCan } from '../../people/roles/Can.tsx';
import { ActionButton, type Asking } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { DeleteButton } from '../../platform/actions/RecordButtons.tsx';
import { RecordPayment } from '../payments/RecordPayment.tsx';
import { RefundOrder } from '../refunds/RefundOrder.tsx';
import { hasAnythingLeft } from '../refunds/refund-values.ts';
import { OpenReturnButton } from '../returns/OpenReturn.tsx';
import { ShipOrder } from '../shipments/ShipOrder.tsx';

type PlainMove = { move: OrderMove; label: string; done: string; ask?: Asking };

/** The moves that need nothing but the order. */
const MOVES: PlainMove[] = [
  {
    move: 'reinstate',
    label: 'Reinstate',
    done: 'Order reinstated',
    ask: {
      title: 'Reinstate this order?',
      content: 'Its parts are taken off sale again, and the customer is told.',
      confirm: 'Reinstate order',
    },
  },
  { move: 'hold', label: 'Hold', done: 'Order put on hold' },
  { move: 'release', label: 'Release hold', done: 'Order taken off hold' },
  {
    move: 'cancel',
    label: 'Cancel order',
    done: 'Order cancelled',
    ask: {
      title: 'Cancel this order?',
      content: 'Its parts go back on sale. You can reinstate it later while there is enough stock.',
      confirm: 'Cancel order',
      cancel: 'Keep order',
    },
  },
];

/** What cancelling means for an order on account of which something has left. */
const CANCEL_THE_REST: PlainMove = {
  move: 'cancel',
  label: 'Cancel the rest',
  done: 'The rest was cancelled',
  ask: {
    title: 'Cancel what has not left?',
    content:
      'Those parts go back on sale, and are never invoiced. What has left stays owed. This cannot be undone.',
    confirm: 'Cancel the rest',
    cancel: 'Keep order',
  },
};

const HAND_OVERS = [
  { move: 'ship', label: 'Ship', kind: 'shipped' },
  { move: 'collect', label: 'Mark collected', kind: 'collected' },
] as const;

export function DeleteOrder({ order, inList }: { order: Order; inList?: boolean }): ReactNode {
  if (!canMove(order, 'delete')) return null;
  const first = canMove(order, 'cancel') ? 'The order is cancelled and its parts go back on sale. ' : '';
  const rest = order.paid
    ? 'It disappears from your list and cannot be brought back. The customer keeps it, with its invoice.'
    : "It disappears from your list and the customer's, and cannot be brought back.";
  return (
    <DeleteButton id={order._id} what={`order #${order.number}`} consequence={first + rest} inList={inList} />
  );
}

/** A button for each move that the order's state and the user's role allow. The usual next step stands out. */
export function OrderActions({ order }: { order: OrderDetail }): ReactElement {
  const maySend = useCan('orders.send') && order.lines.some(({ ready }) => ready > 0);
  const mayRefund = useCan('orders.refund');
  const mayMove: Partial<Record<OrderMove, boolean>> = { ship: maySend, collect: maySend, refund: mayRefund };
  const offers = (move: OrderMove): boolean => canMove(order, move) && (mayMove[move] ?? true);
  const moves = MOVES.map((each) => (each.move === 'cancel' && order.invoiced ? CANCEL_THE_REST : each));
  const usual: OrderMove[] = ['reinstate', order.delivery.address ? 'ship' : 'collect'];
  return (
    <>
      {offers('pay') && (
        <DialogButton variant="contained" label="Record payment" opens={<RecordPayment order={order} />} />
      )}
      {HAND_OVERS.filter(({ move }) => offers(move)).map(({ move, label, kind }) => (
        <DialogButton
          key={move}
          variant={usual.includes(move) ? 'contained' : 'outlined'}
          label={label}
          opens={<ShipOrder order={order} kind={kind} />}
        />
      ))}
      {moves
        .filter(({ move }) => offers(move))
        .map(({ move, ...action }) => (
          <ActionButton
            key={move}
            create={`orders/${order._id}/${move}`}
            {...action}
            variant={usual.includes(move) ? 'contained' : 'outlined'}
          />
        ))}
      {offers('edit') && (
        <Button component={RouterLink} to={`/orders/${order._id}/edit`}>
          Change order
        </Button>
      )}
      {offers('refund') && hasAnythingLeft(order) && (
        <DialogButton label="Refund" opens={<RefundOrder order={order} />} />
      )}
      {order.lines.some(({ shipped }) => shipped > 0) && <OpenReturnButton order={order} />}
      <DeleteOrder order={order} />
    </>
  );
}
