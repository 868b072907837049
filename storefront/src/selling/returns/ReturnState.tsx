import { formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { listUnits } from '@motorcycle-parts/shared/selling/orders/units';
import type { OwnReturn } from '@motorcycle-parts/shared/selling/returns/return-schemas';
import {
  canStep,
  isOpenReturn,
  type ReturnStatus,
} from '@motorcycle-parts/shared/selling/returns/return-steps';
import { RETURN_REASONS } from '@motorcycle-parts/shared/selling/returns/return-wording';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'react-toastify/unstyled';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { handOnFocus } from '../../platform/browser/hand-on-focus.ts';
import { Badge } from '../../platform/ui/Badge.tsx';
import { Button } from '../../platform/ui/Button.tsx';
import { ConfirmDialog } from '../../platform/ui/ConfirmDialog.tsx';
import { toastFailure } from '../../platform/ui/Toasts.tsx';
import type { OrderCalls } from './order-calls.ts';

const STATES: Record<ReturnStatus, [label: string, text: string]> = {
  requested: ['requested', 'Please keep any parts until we have answered.'],
  approved: ['approved', ''],
  received: ['received', 'We have the parts. You will hear from us about the refund or the exchange.'],
  refunded: ['refunded', ''],
  exchanged: ['exchanged', 'The replacement has been added to this order.'],
  declined: ['declined', ''],
  cancelled: ['taken back', ''],
  closed: ['closed', ''],
};

function stateOf(
  { status, refund, instructions, declineReason }: OwnReturn,
  { currency, onAccount }: Order,
): [string, string] {
  const money = refund && formatMoney(refund.amount, currency);
  if (refund?.status === 'failed')
    return ['refund owed', `The refund of ${money} did not go through. We still owe it to you.`];
  if (refund?.status === 'unconfirmed')
    return ['refund under way', `We are sending ${money} back to your card.`];
  const [label, text] = STATES[status];
  const done = onAccount ? `We have credited ${money} to your account.` : `We have refunded ${money}.`;
  return [label, [text, instructions, declineReason, money && done].filter(Boolean).join(' ')];
}

interface Props {
  item: OwnReturn;
  order: Order;
  calls: OrderCalls;
}

function TakeBack({ item, calls }: Omit<Props, 'order'>): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const cancel = useMutation(
    {
      mutationFn: () => calls.api(`/returns/${item._id}/cancel`, { method: 'POST' }),
      onSuccess: () => toast.success('Taken back'),
      onError: (error) => toastFailure(error),
      onSettled: () => {
        close();
        return calls.reload();
      },
    },
    getQueryClient(),
  );
  return (
    <>
      <Button ref={handOnFocus} look="quiet" small className="mt-3" onClick={() => setAsking(true)}>
        Take back
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`Take back ${item.reason ? 'this return' : 'your withdrawal'}?`}
          keep="Go back"
          confirm="Take back"
          loading={cancel.isPending}
          onConfirm={cancel.mutate}
          onClose={close}
        >
          You keep the parts, and your order stands as it was.
        </ConfirmDialog>
      )}
    </>
  );
}

export function ReturnState({ item, order, calls }: Props): ReactElement {
  const { number, reason, lines, createdAt, receivedAt } = item;
  const [label, text] = stateOf(item, order);
  const came = lines
    .filter(({ received }) => received > 0)
    .map(({ name, received }) => ({ name, quantity: received }));
  const isShort = receivedAt && lines.some(({ quantity, received }) => received < quantity);
  return (
    <div className="wrap-anywhere">
      <div className="flex items-center justify-between gap-3">
        <h3 className="font-semibold">
          {reason ? 'Return' : 'Withdrawal'} {number}
        </h3>
        <Badge tone={isOpenReturn(item) ? 'dark' : 'plain'}>{label}</Badge>
      </div>
      <p>{listUnits(lines)}</p>
      <p className="text-sm text-steel-700">
        {[formatDate(createdAt), reason && RETURN_REASONS[reason], item.comment && `“${item.comment}”`]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {isShort && <p className="mt-2">We received only {listUnits(came)}.</p>}
      {text && <p className="mt-3 rounded bg-paper p-3 whitespace-pre-line">{text}</p>}
      {canStep(item, 'cancel') && <TakeBack item={item} calls={calls} />}
    </div>
  );
}
