import type { OrderRow } from './order-tables.ts';

type Money = Pick<OrderRow, 'grand_total' | 'credited_total' | 'set_off_total' | 'balance'>;

/** What the customer has still to pay before the order can go on. An order on account waits for no money. */
export function dueOf(order: OrderRow): number {
  if (order.on_account) return 0;
  if (order.payment_status !== 'unpaid') return Math.max(order.balance, 0);
  return order.fulfilment_status === 'open' ? order.grand_total : 0;
}

/** What the shop has still to pay back. */
export function owedOf({ balance }: Money): number {
  return Math.max(-balance, 0);
}

/** A paid order's payments, less the money that has gone back. */
export function keptOf({ grand_total, credited_total, balance }: Money): number {
  return grand_total - credited_total - balance;
}

/** A paid order's balance, with the columns that follow from it. */
export function withBalance(
  order: Money & Pick<OrderRow, 'on_account' | 'payment_status'>,
  balance: number,
): Pick<OrderRow, 'balance' | 'refunded_total' | 'payment_status'> {
  const refunded = Math.max(order.credited_total - owedOf({ ...order, balance }), 0);
  // The status of an order on account follows its invoices.
  if (order.on_account) return { balance, refunded_total: refunded, payment_status: order.payment_status };
  const partly = refunded > order.set_off_total ? 'partly_refunded' : 'paid';
  return {
    balance,
    refunded_total: refunded,
    payment_status: refunded >= order.grand_total ? 'refunded' : partly,
  };
}
