import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Return } from '@motorcycle-parts/shared/selling/returns/return-schemas';
import { canStep } from '@motorcycle-parts/shared/selling/returns/return-steps';
import { RETURN_REASONS } from '@motorcycle-parts/shared/selling/returns/return-wording';
import type { ReactElement } from 'react';
import { Badge, type Tone } from '../../platform/display/Text.tsx';

const STATUSES: Record<Return['status'], { tone: Tone; children: string }> = {
  requested: { tone: 'waiting', children: 'to answer' },
  approved: { tone: 'neutral', children: 'awaiting parts' },
  received: { tone: 'waiting', children: 'to refund' },
  refunded: { tone: 'good', children: 'refunded' },
  exchanged: { tone: 'good', children: 'exchanged' },
  declined: { tone: 'neutral', children: 'declined' },
  cancelled: { tone: 'neutral', children: 'taken back' },
  closed: { tone: 'neutral', children: 'dealt with' },
};

/** A return does not pass for refunded while its money has not gone. */
export function ReturnBadge({ item: { status, wish, refund } }: { item: Return }): ReactElement {
  if (refund?.status === 'failed') return <Badge tone="bad">refund failed</Badge>;
  if (refund?.status === 'unconfirmed') return <Badge tone="waiting">waiting for Stripe</Badge>;
  if (status === 'received' && wish === 'exchange') return <Badge tone="waiting">to exchange</Badge>;
  return <Badge {...STATUSES[status]} />;
}

export function titleOf({ withdrawal, number }: Return): string {
  return `${withdrawal ? 'Withdrawal' : 'Return'} ${number}`;
}

export function reasonOf({ reason, bike }: Return): string {
  if (!reason) return 'Withdrawal';
  return bike ? `${RETURN_REASONS[reason]} a ${describeBike(bike)}` : RETURN_REASONS[reason];
}

export function holdsUnits({ lines }: Return): boolean {
  return lines.some(({ held }) => held > 0);
}

export function canReceive(item: Return): boolean {
  return canStep(item, 'receive') && item.lines.some(({ awaited }) => awaited > 0);
}

function ofWithdrawal(item: Return, order: Order): string {
  if (canMove(order, 'cancel'))
    return order.invoiced
      ? 'Cancel the rest on the order, and refund what comes back.'
      : 'Nothing has been paid. Cancel the order.';
  if (item.unsent.length > 0) return 'Do not send the parts, and refund within 14 days.';
  return 'No parts are left to refund.';
}

/** What the shop has to do about an open return. */
export function nextStep(item: Return, order: Order): string {
  if (!holdsUnits(item)) return ofWithdrawal(item, order);
  const rest = item.unsent.length > 0 ? ' Do not send the rest: it is refunded with them.' : '';
  if (item.status === 'received')
    return `The parts are back, and ${item.wish === 'refund' ? 'a refund' : 'an exchange'} is wanted.${rest}`;
  if (item.status === 'approved') return `The customer has been told where to send the parts.${rest}`;
  const due = item.withdrawal ? ' Refund within 14 days, or once they are back.' : '';
  return `Approving tells the customer where to send the parts.${due}${rest}`;
}
