import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { NewRefund, newRefundSchema } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import type { z } from 'zod';
import { linesLeft } from '../lines/lines-left.ts';

export interface RefundValues {
  scope: 'all' | 'some' | 'money';
  /** How many units of each line, by `unitsKey`. */
  units: Record<string, string>;
  delivery: boolean;
  amount: string;
  restock: boolean;
  offline: boolean;
  reason: string;
}

/** The form would take a bare id in an input's name for the index of an array. */
export function unitsKey(lineId: string): string {
  return `line${lineId}`;
}

export function hasDeliveryLeft({ delivery }: Order): boolean {
  return delivery.price > 0 && !delivery.refunded;
}

export function hasAnythingLeft(order: Order): boolean {
  return order.refundedTotal < order.grandTotal || linesLeft(order).length > 0;
}

export function refundValues(order: Order): RefundValues {
  return {
    scope: 'all',
    units: Object.fromEntries(order.lines.map(({ _id }) => [unitsKey(_id), '0'])),
    delivery: false,
    amount: '',
    // The parts of an open order have never left the shelf.
    restock: order.fulfilmentStatus === 'open',
    offline: false,
    reason: '',
  };
}

export function newRefund(order: Order, values: RefundValues): z.input<typeof newRefundSchema> {
  const { restock, offline, reason } = values;
  const all = values.scope === 'all';
  const amount = values.amount.trim() || undefined;
  if (values.scope === 'money') return { amount: values.amount, offline, reason };
  if (all && amount === undefined) return { restock, offline, reason };

  const lines = linesLeft(order)
    .map(({ _id, left }) => ({ lineId: _id, quantity: all ? left : Number(values.units[unitsKey(_id)]) }))
    .filter(({ quantity }) => quantity > 0);
  const delivery = hasDeliveryLeft(order) && (all || values.delivery);
  return { lines, delivery, amount, restock, offline, reason };
}

export function describeUnits(order: Order, units: NonNullable<NewRefund['lines']>): string {
  const nameOf = (lineId: string): string | undefined => order.lines.find(({ _id }) => _id === lineId)?.name;
  return units.map(({ lineId, quantity }) => `${quantity} × ${nameOf(lineId)}`).join(', ');
}
