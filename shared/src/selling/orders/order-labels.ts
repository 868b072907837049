import type { FulfilmentStatus, OrderState, PaymentStatus } from './order-moves.ts';

export const PAYMENT_LABELS: Record<PaymentStatus, string> = {
  unpaid: 'unpaid',
  paid: 'paid',
  partly_refunded: 'partly refunded',
  refunded: 'refunded',
};

export function paymentLabel({ paymentStatus, amountDue, onAccount }: OrderState): string {
  if (onAccount && paymentStatus === 'unpaid') return 'on account';
  return paymentStatus !== 'unpaid' && amountDue > 0 ? 'payment due' : PAYMENT_LABELS[paymentStatus];
}

export const FULFILMENT_LABELS: Record<FulfilmentStatus, string> = {
  open: 'open',
  shipped: 'shipped',
  collected: 'collected',
  cancelled: 'cancelled',
};

export const EVENT_LABELS = {
  placed: 'Order placed',
  prices_set: 'Prices set',
  delivery_chosen: 'Delivery chosen',
  parcels_chosen: 'Choice of parcels changed',
  paid: 'Payment received',
  payment_undone: 'Payment reversed',
  parts_arrived: 'Parts came in',
  delayed: 'Parts delayed',
  edited: 'Order changed',
  exchanged: 'Parts exchanged',
  difference_paid: 'Difference paid',
  held: 'Put on hold',
  released: 'Taken off hold',
  cancelled: 'Cancelled',
  rest_cancelled: 'The rest cancelled',
  expired: 'Expired unpaid',
  reinstated: 'Reinstated',
  collected: 'Collected',
  shipped: 'Shipped',
  address_corrected: 'Address corrected',
  email_corrected: 'E-mail address corrected',
  phone_corrected: 'Phone corrected',
  tracking_corrected: 'Tracking corrected',
  refunded: 'Refunded',
  goods_returned: 'Goods taken off the order',
  refund_failed: 'Refund failed',
  payment_returned: 'Card payment sent back',
  withdrawn: 'Withdrawal declared',
  withdrawal_handled: 'Withdrawal dealt with',
  return_requested: 'Return requested',
  return_approved: 'Return approved',
  return_declined: 'Return declined',
  return_received: 'Return received',
  return_cancelled: 'Return taken back',
  return_closed: 'Return closed',
  problem: 'Payment problem',
  problem_resolved: 'Problem dealt with',
  deleted: 'Deleted',
} as const;

export type OrderEventType = keyof typeof EVENT_LABELS;

/** The back office's tabs. An order with a payment problem is in another stage too. */
export const STAGE_LABELS = {
  all: 'All',
  to_pack: 'To pack',
  waiting: 'Waiting for parts',
  awaiting_payment: 'Awaiting payment',
  shipped: 'Shipped',
  collected: 'Collected',
  cancelled: 'Cancelled',
  problems: 'Payment problems',
} as const;

export type OrderStage = keyof typeof STAGE_LABELS;
