import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Tender } from '@motorcycle-parts/shared/selling/payments/tenders';
import type { NewRefund, newRefundSchema } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import type { z } from 'zod';
import { amountText } from '../../platform/display/figures.tsx';
import { linesLeft, unsentOf } from '../lines/lines-left.ts';
import { unitsKey } from '../lines/UnitsRow.tsx';

export interface RefundValues {
  scope: 'unsent' | 'all' | 'some' | 'money';
  /** How many units of each line, by `unitsKey`. On a partly sent order, these are the ones that have not left. */
  units: Record<string, string>;
  returned: Record<string, string>;
  delivery: boolean;
  amount: string;
  restock: boolean;
  /** On a partly sent order, for the units that had left. */
  restockReturned: boolean;
  offline: boolean;
  tender: Tender | '';
  reason: string;
}

export function hasDeliveryLeft({ delivery }: Order): boolean {
  return delivery.price > 0 && !delivery.refunded;
}

export function hasAnythingLeft(order: Order): boolean {
  return order.refundedTotal < order.grandTotal || order.amountOwed > 0 || linesLeft(order).length > 0;
}

/** Whether a refund can take off units that are still to be sent. On account, a change or a cancellation does that. */
export function refundsUnsent({ fulfilmentStatus, onAccount }: Order): boolean {
  return fulfilmentStatus === 'open' && !onAccount;
}

export function isPartlySent(order: Order): boolean {
  return refundsUnsent(order) && order.lines.some(({ shipped }) => shipped > 0);
}

export function refundValues(order: Order): RefundValues {
  const none = (): RefundValues['units'] =>
    Object.fromEntries(order.lines.map(({ _id }) => [unitsKey(_id), '0']));
  const usual = isPartlySent(order) ? 'unsent' : 'all';
  return {
    scope: order.amountOwed ? 'money' : usual,
    units: none(),
    returned: none(),
    delivery: false,
    amount: order.amountOwed ? amountText(order.amountOwed, order.currency) : '',
    // What an open order has still to send has never left the shelf.
    restock: refundsUnsent(order),
    restockReturned: false,
    offline: false,
    tender: '',
    reason: '',
  };
}

function chosenUnits(
  order: Order,
  { scope, units, returned }: RefundValues,
): NonNullable<NewRefund['lines']> {
  const chosen = linesLeft(order).flatMap((line) => {
    const [lineId, key] = [line._id, unitsKey(line._id)];
    if (scope !== 'some') return { lineId, quantity: scope === 'all' ? line.left : unsentOf(line) };
    return [
      { lineId, quantity: Number(units[key]) },
      { lineId, quantity: Number(returned[key]), returned: true },
    ];
  });
  return chosen.filter(({ quantity }) => quantity > 0);
}

/** Left undefined, the units that have not left go back on sale and the others do not. */
function restockOf(order: Order, { scope, restock, restockReturned }: RefundValues): boolean | undefined {
  return isPartlySent(order) && scope !== 'unsent' && restock && !restockReturned ? undefined : restock;
}

export function newRefund(order: Order, values: RefundValues): z.input<typeof newRefundSchema> {
  const { scope, offline, reason } = values;
  const tender = values.tender || undefined;
  const amount = values.amount.trim() || undefined;
  const restock = restockOf(order, values);
  if (scope === 'money') return { amount: values.amount, offline, tender, reason };
  if (scope === 'all' && amount === undefined) return { restock, offline, tender, reason };
  const delivery = hasDeliveryLeft(order) && (scope === 'all' || (scope === 'some' && values.delivery));
  return { lines: chosenUnits(order, values), delivery, amount, restock, offline, tender, reason };
}

export function howItGoesBack(
  { amount, toCard }: { amount: number; toCard: number },
  { currency, onAccount }: Order,
): string {
  if (amount === 0) return 'No money goes back.';
  if (onAccount) return "No money moves: a credit note takes it off the customer's balance.";
  if (toCard === amount) return "Stripe sends it back to the customer's card.";
  if (toCard === 0) return 'The shop only records it: you pay the customer yourself.';
  return `Stripe sends ${formatMoney(toCard, currency)} back to the customer's card. You pay the other ${formatMoney(amount - toCard, currency)} yourself.`;
}

export function describeUnits(order: Order, units: NonNullable<NewRefund['lines']>): string {
  const nameOf = (lineId: string): string | undefined => order.lines.find(({ _id }) => _id === lineId)?.name;
  return units.map(({ lineId, quantity }) => `${quantity} × ${nameOf(lineId)}`).join(', ');
}
