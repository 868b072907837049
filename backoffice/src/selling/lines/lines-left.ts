import type { Order, OrderLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';

/** The lines that still have units to refund, and how many. On account, those are only the units that have left. */
export function linesLeft({ lines, onAccount }: Order): (OrderLine & { left: number })[] {
  return lines
    .map((line) => ({ ...line, left: line.quantity - line.refunded - (onAccount ? unsentOf(line) : 0) }))
    .filter(({ left }) => left > 0);
}

/** Whether all of the money has gone back although some parts are still to go out. */
export function goesOutFree({ paymentStatus, refundedTotal }: Order): boolean {
  return paymentStatus === 'refunded' && refundedTotal > 0;
}

export function unsentOf({ ready, waiting }: OrderLine): number {
  return ready + waiting;
}
