import type { FulfilmentStatus, PaymentStatus } from './order-moves.ts';

export const PAYMENT_LABELS: Record<PaymentStatus, string> = {
  unpaid: 'unpaid',
  paid: 'paid',
  partly_refunded: 'partly refunded',
  refunded: 'refunded',
};

export const FULFILMENT_LABELS: Record<FulfilmentStatus, string> = {
  open: 'open',
  shipped: 'shipped',
  collected: 'collected',
  cancelled: 'cancelled',
};

export const EVENT_LABELS = {
  placed: 'Order placed',
  paid: 'Payment received',
  held: 'Put on hold',
  released: 'Taken off hold',
  cancelled: 'Cancelled',
  expired: 'Expired unpaid',
  reinstated: 'Reinstated',
  collected: 'Collected',
  deleted: 'Deleted',
} as const;

export type OrderEventType = keyof typeof EVENT_LABELS;
