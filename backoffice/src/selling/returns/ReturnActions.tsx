import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order, OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { type Return, returnDeclineSchema } from '@motorcycle-parts/shared/selling/returns/return-schemas';
import { canStep, isOpenReturn } from '@motorcycle-parts/shared/selling/returns/return-steps';
import type { ButtonProps } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { TextInput, useDataProvider } from 'react-admin';
import { useCan } from '../../people/roles/Can.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { ExchangeReturn } from './ExchangeReturn.tsx';
import { ReceiveReturn } from './ReceiveReturn.tsx';
import { RefundReturn } from './RefundReturn.tsx';
import { canReceive, holdsUnits } from './ReturnStatus.tsx';

type Props = { item: Return } & Pick<ButtonProps, 'variant' | 'size'>;

function ApproveButton({ item, ...button }: Props): ReactElement {
  return (
    <ActionButton label="Approve" create={`returns/${item._id}/approve`} done="Return approved" {...button} />
  );
}

function ReceiveButton({ item, ...button }: Props): ReactElement {
  return <DialogButton label="Receive" opens={<ReceiveReturn item={item} />} {...button} />;
}

/** The step that a row of the list offers. The others need a look at the order. */
export function UsualStep({ item }: { item: Return }): ReactNode {
  const mayAnswer = useCan('orders.refund');
  if (!isOpenReturn(item) || !canReceive(item)) return null;
  const Step = mayAnswer && item.status === 'requested' ? ApproveButton : ReceiveButton;
  return <Step item={item} size="small" />;
}

function DeclineReturn({ item }: { item: Return }): ReactElement {
  return (
    <FormDialog
      title={`Decline ${item.number}`}
      submit="Decline"
      schema={returnDeclineSchema}
      names={{ reason: 'A reason' }}
      values={{ reason: '' }}
      create={`returns/${item._id}/decline`}
      done="Return declined"
    >
      <TextInput autoFocus multiline minRows={3} source="reason" helperText="The customer gets it by mail." />
    </FormDialog>
  );
}

function CloseButton({ item, ...button }: Props): ReactElement {
  const kind = item.withdrawal ? 'withdrawal' : 'return';
  const ask = {
    title: `Have you dealt with this ${kind} some other way?`,
    content: `No money or stock moves, and the customer is ${item.withdrawal ? 'not mailed' : 'told that it is closed'}.`,
    confirm: 'Dealt with',
  };
  return (
    <ActionButton
      label="Dealt with"
      create={`returns/${item._id}/close`}
      done="Marked as dealt with"
      ask={ask}
      {...button}
    />
  );
}

function CancelOrderButton({ item, order }: { item: Return; order: Order }): ReactElement {
  const provider = useDataProvider();
  async function save(): Promise<void> {
    await provider.create(`orders/${order._id}/cancel`, { data: {} });
    await provider.create(`returns/${item._id}/close`, { data: {} });
  }
  const ask = {
    title: `Cancel order #${order.number}?`,
    content: 'Its parts go back on sale, the customer is mailed, and the withdrawal is dealt with.',
    confirm: 'Cancel order',
    cancel: 'Keep order',
  };
  return (
    <ActionButton label="Cancel order" variant="contained" save={save} done="Order cancelled" ask={ask} />
  );
}

/** A button for each step that the return's state and the user's role allow. The usual next one stands out. */
export function ReturnActions({ item, order }: { item: Return; order?: OrderDetail }): ReactElement {
  const decides = useCan('orders.refund') && isOpenReturn(item);
  const isInvoiced = order && canMove(order, 'refund');
  const holds = holdsUnits(item);
  const look = (isUsual: boolean): ButtonProps['variant'] => (isUsual ? 'contained' : 'outlined');
  const isDue = !holds || item.status === 'received';
  const isShelved = item.lines.some(({ restocked }) => restocked > 0);
  return (
    <>
      {decides && holds && canStep(item, 'approve') && <ApproveButton item={item} variant="contained" />}
      {canReceive(item) && (
        <ReceiveButton item={item} variant={look(!decides || item.status === 'approved')} />
      )}
      {decides && order && item.withdrawal && canMove(order, 'cancel') && !order.invoiced && (
        <CancelOrderButton item={item} order={order} />
      )}
      {decides && isInvoiced && (holds || (item.unsent.length > 0 && !order.onAccount)) && (
        <DialogButton
          label="Refund"
          variant={look(isDue && item.wish === 'refund')}
          opens={<RefundReturn item={item} order={order} />}
        />
      )}
      {decides && isInvoiced && holds && (
        <DialogButton
          label="Exchange"
          variant={look(isDue && item.wish === 'exchange')}
          opens={<ExchangeReturn item={item} order={order} />}
        />
      )}
      {decides && item.order && !isShelved && (
        <DialogButton label="Decline" opens={<DeclineReturn item={item} />} />
      )}
      {decides && <CloseButton item={item} />}
    </>
  );
}
