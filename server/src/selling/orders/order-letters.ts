import { SELLER_SETTINGS } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { MONEY_SETTINGS } from '@motorcycle-parts/shared/platform/money/money-settings';
import type { ValuesOf } from '@motorcycle-parts/shared/platform/settings/setting';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import { DELIVERY_SETTINGS } from '@motorcycle-parts/shared/selling/delivery/delivery-settings';
import type { OrderEventType } from '@motorcycle-parts/shared/selling/orders/order-labels';
import { ORDER_SETTINGS } from '@motorcycle-parts/shared/selling/orders/order-settings';
import { payBy } from '@motorcycle-parts/shared/selling/orders/pay-by';
import type { Mail } from '../../platform/mail/queue-mail.ts';
import { addressOf } from '../delivery/addresses.ts';
import type { OrderRow } from './order-tables.ts';

export const LETTER_SETTINGS = {
  ...SELLER_SETTINGS,
  ...MONEY_SETTINGS,
  ...ORDER_SETTINGS,
  ...CALENDAR_SETTINGS,
  ...DELIVERY_SETTINGS,
};

export interface Facts {
  order: OrderRow;
  settings: ValuesOf<typeof LETTER_SETTINGS>;
  note: string;
  summary: [string, string][];
}

/** Its subject follows "Order 1001". */
export type Letter = (facts: Facts) => Omit<Mail, 'to'>;

const view = ({ id }: OrderRow): Mail['action'] => ({
  label: 'View your order',
  path: `/dashboard/orders/${id}`,
});
const pay = ({ id }: OrderRow): Mail['action'] => ({
  label: 'Pay for your order',
  path: `/dashboard/payment/${id}`,
});
const manage = ({ id }: OrderRow): Mail['action'] => ({
  label: 'Open the order',
  path: `/admin/orders/${id}`,
});

function deadline({ order, settings }: Facts): string[] {
  // An order on hold has none.
  if (!order.expires_at) return [];
  return [`If it is still unpaid on ${payBy(order.expires_at, settings.timeZone)}, the order is cancelled.`];
}

function askToPay(facts: Facts, subject: string, ...opening: string[]): ReturnType<Letter> {
  const { order, settings, summary } = facts;
  const choose = order.delivery_chosen
    ? []
    : ['Choose collection or delivery before you pay: it can change the total.'];
  return {
    subject,
    paragraphs: [...opening, ...choose, settings.paymentInstructions, ...deadline(facts)],
    rows: summary,
    action: pay(order),
  };
}

function whereTo(order: OrderRow): string {
  const address = addressOf(order);
  return address ? `It goes to:\n${addressLines(address).join('\n')}` : 'You can collect it from the shop.';
}

function tracking({ tracking_number, tracking_url }: OrderRow): string[] {
  return [tracking_number && `Tracking number: ${tracking_number}`, tracking_url].filter(Boolean);
}

export function isEnteredByOwner(order: OrderRow): boolean {
  return order.placed_by !== order.user_id;
}

const THANKS = 'Thank you for your order. We have put the parts aside.';

export const reminder: Letter = (facts) =>
  askToPay(facts, 'is about to expire', 'We have not yet received your payment.');

/** It has no payment instructions: whoever has just paid at the counter must not be asked to pay again. */
export const payOnCollection: Letter = (facts) => ({
  subject: 'is placed',
  paragraphs: [THANKS, 'You pay when you collect them, and then get a receipt.', ...deadline(facts)],
  rows: facts.summary,
  action: view(facts.order),
});

export const currencyChanged: Letter = ({ order, settings }) => ({
  subject: 'is cancelled',
  paragraphs: [
    `We now sell in ${settings.currency}, so your order in ${order.currency} has been cancelled. There is nothing to pay.`,
    'We are sorry for the trouble. You are welcome to order again.',
  ],
  action: view(order),
});

const refunded: Letter = ({ order, note }) => ({
  subject: order.payment_status === 'refunded' ? 'is refunded' : 'is partly refunded',
  paragraphs: [`We have refunded: ${note}`, 'It can take a few days to reach you.'],
  action: view(order),
});

/** Even with all of its money back, an order can have parts left to hand over. */
export const refundedButOpen: Letter = (facts) => {
  const letter = refunded(facts);
  return { ...letter, paragraphs: [...letter.paragraphs, 'The rest of your order still stands.'] };
};

export const TO_CUSTOMER: Partial<Record<OrderEventType, Letter>> = {
  placed: (facts) => askToPay(facts, 'is placed', THANKS),
  delivery_chosen: (facts) => {
    const { order } = facts;
    const total = formatMinor(order.grand_total, order.currency);
    return askToPay(facts, `now comes to ${total}`, `Your order now comes to ${total}.`, whereTo(order));
  },
  reinstated: (facts) =>
    askToPay(facts, 'is open again', 'Your order is open again, and we have put the parts aside.'),
  released: (facts) => askToPay(facts, 'has a new date to pay by', 'Your order is no longer on hold.'),
  paid: ({ order, summary }) => ({
    subject: 'is paid',
    paragraphs: [
      'Thank you: we have received your payment. This is your receipt.',
      // Someone who paid at the counter may well have the parts in hand.
      ...(order.address || !isEnteredByOwner(order) ? [whereTo(order)] : []),
    ],
    rows: summary,
    action: view(order),
  }),
  shipped: ({ order }) => ({
    subject: 'has been shipped',
    paragraphs: [
      'Your parts are on their way.',
      ...(order.address ? [whereTo(order)] : []),
      ...tracking(order),
    ],
    action: view(order),
  }),
  address_corrected: ({ order }) => ({
    subject: 'has a corrected address',
    paragraphs: [
      'We have corrected the address of your order. If it is not right, please tell us.',
      whereTo(order),
    ],
    action: view(order),
  }),
  tracking_corrected: ({ order }) => ({
    subject: 'has corrected tracking',
    paragraphs: [
      'We have corrected the tracking of your parcel. Please disregard any that we sent before.',
      ...tracking(order),
    ],
    action: view(order),
  }),
  cancelled: () => ({
    subject: 'is cancelled',
    paragraphs: ['Your order has been cancelled. There is nothing to pay.'],
  }),
  expired: ({ order }) => ({
    subject: 'is cancelled',
    paragraphs: ['We did not receive your payment in time, so your order has been cancelled.'],
    action: view(order),
  }),
  refunded,
  payment_returned: ({ note }) => ({
    subject: 'could not take your card payment',
    paragraphs: [`The order had been cancelled, changed or paid another way, so we have sent back ${note}.`],
  }),
};

export const TO_OWNER: Partial<Record<OrderEventType, Letter>> = {
  placed: ({ order, summary }) => ({
    subject: `is new, from ${order.cust_name}`,
    paragraphs: [`${order.cust_name} (${order.email}, ${order.phone}) has placed an order.`],
    rows: summary,
    action: manage(order),
  }),
  problem: ({ order, note }) => ({
    subject: 'has a payment problem',
    paragraphs: [note],
    action: manage(order),
  }),
};
