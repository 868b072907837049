import { SELLER_SETTINGS } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { MONEY_SETTINGS } from '@motorcycle-parts/shared/platform/money/money-settings';
import type { ValuesOf } from '@motorcycle-parts/shared/platform/settings/setting';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import { DELIVERY_SETTINGS } from '@motorcycle-parts/shared/selling/delivery/delivery-settings';
import { ORDER_SETTINGS } from '@motorcycle-parts/shared/selling/orders/order-settings';
import { payBy } from '@motorcycle-parts/shared/selling/orders/pay-by';
import type { Events } from '../../platform/events/events.ts';
import type { Mail } from '../../platform/mail/queue-mail.ts';
import { addressOf } from './addresses.ts';
import type { OrderEventName, Tracking } from './order-events.ts';
import { noteOf } from './order-history.ts';
import type { OrderRow } from './order-tables.ts';
import { isCounterOrder } from './order-tables.ts';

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
  summary: [string, string][];
}

/** A mail about an order. Its subject continues the words "Order 1001", as "is paid" does. */
export type Letter = Omit<Mail, 'to'>;

/** The letter that each event calls for. An event that is missing here, or gives nothing, sends no mail. */
export type Letters = { [Name in OrderEventName]?: (facts: Facts, data: Events[Name]) => Letter | undefined };

/** A guest's token goes in the fragment, which reaches no server's log. */
function pageOf({ guest_token: token }: OrderRow, path: string): string {
  return token ? `/guest/${path}#${token}` : `/dashboard/${path}`;
}

const view = (order: OrderRow): Mail['action'] => ({
  label: 'View your order',
  path: pageOf(order, `orders/${order.id}`),
});
const pay = (order: OrderRow): Mail['action'] => ({
  label: 'Pay for your order',
  path: pageOf(order, `payment/${order.id}`),
});
const manage = ({ id }: OrderRow): Mail['action'] => ({
  label: 'Open the order',
  path: `/admin/orders/${id}`,
});

function deadline({ order, settings }: Facts): string[] {
  // An order on hold has no date to pay by.
  if (!order.expires_at) return [];
  return [`If it is still unpaid on ${payBy(order.expires_at, settings.timeZone)}, the order is cancelled.`];
}

function askToPay(facts: Facts, subject: string, ...opening: string[]): Letter {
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

function trackingLines({ number, url }: Tracking): string[] {
  return [number && `Tracking number: ${number}`, url].filter(Boolean);
}

const THANKS = 'Thank you for your order. We have put the parts aside.';

export function reminder(facts: Facts): Letter {
  return askToPay(facts, 'is about to expire', 'We have not yet received your payment.');
}

export const TO_CUSTOMER: Letters = {
  'order.placed': (facts, { payment }) => {
    if (payment === 'in_advance' || payment === 'card') return askToPay(facts, 'is placed', THANKS);
    // An order that is paid as it is entered needs only its receipt.
    if (payment === 'paid') return undefined;
    return {
      subject: 'is placed',
      // Payment instructions are left out, because the customer may have paid at the counter before reading this.
      paragraphs: [THANKS, 'You pay when you collect them, and then get a receipt.', ...deadline(facts)],
      rows: facts.summary,
      action: view(facts.order),
    };
  },
  'order.delivery_chosen': (facts, { total, changesWhatIsDue }) => {
    if (!changesWhatIsDue) return undefined;
    const due = formatMinor(total, facts.order.currency);
    return askToPay(facts, `now comes to ${due}`, `Your order now comes to ${due}.`, whereTo(facts.order));
  },
  'order.reinstated': (facts) =>
    askToPay(facts, 'is open again', 'Your order is open again, and we have put the parts aside.'),
  // A customer whose card may have been charged is not asked to pay. If it was not, the reminder gives the date.
  'order.released': (facts, { cardMayBeCharged }) =>
    cardMayBeCharged
      ? undefined
      : askToPay(facts, 'has a new date to pay by', 'Your order is no longer on hold.'),
  'order.paid': ({ order, summary }) => ({
    subject: 'is paid',
    paragraphs: [
      'Thank you: we have received your payment. This is your receipt.',
      // Someone who paid at the counter may well have the parts in hand.
      ...(order.address || !isCounterOrder(order) ? [whereTo(order)] : []),
    ],
    rows: summary,
    action: view(order),
  }),
  'order.shipped': ({ order }, { tracking }) => ({
    subject: 'has been shipped',
    paragraphs: [
      'Your parts are on their way.',
      ...(order.address ? [whereTo(order)] : []),
      ...trackingLines(tracking),
    ],
    action: view(order),
  }),
  'order.address_corrected': ({ order }) => ({
    subject: 'has a corrected address',
    paragraphs: [
      'We have corrected the address of your order. If it is not right, please tell us.',
      whereTo(order),
    ],
    action: view(order),
  }),
  'order.tracking_corrected': ({ order }, { after }) => ({
    subject: 'has corrected tracking',
    paragraphs: [
      'We have corrected the tracking of your parcel. Please disregard any that we sent before.',
      ...trackingLines(after),
    ],
    action: view(order),
  }),
  'order.cancelled': ({ order, settings }, { cause }) =>
    cause === 'currency_changed'
      ? {
          subject: 'is cancelled',
          paragraphs: [
            `We now sell in ${settings.currency}, so your order in ${order.currency} has been cancelled. There is nothing to pay.`,
            'We are sorry for the trouble. You are welcome to order again.',
          ],
          action: view(order),
        }
      : { subject: 'is cancelled', paragraphs: ['Your order has been cancelled. There is nothing to pay.'] },
  'order.expired': ({ order }) => ({
    subject: 'is cancelled',
    paragraphs: ['We did not receive your payment in time, so your order has been cancelled.'],
    action: view(order),
  }),
  'order.refunded': ({ order }, refund) => ({
    subject: order.payment_status === 'refunded' ? 'is refunded' : 'is partly refunded',
    paragraphs: [
      `We have refunded: ${noteOf('order.refunded', refund, order.currency)}`,
      'It can take a few days to reach you.',
      ...(refund.staysOpen ? ['The rest of your order still stands.'] : []),
    ],
    action: view(order),
  }),
  'order.payment_returned': ({ order }, payment) => ({
    subject: 'could not take your card payment',
    paragraphs: [
      `The order had been cancelled, changed or paid another way, so we have sent back ${noteOf('order.payment_returned', payment, order.currency)}.`,
    ],
  }),
};

export const TO_OWNER: Letters = {
  'order.placed': ({ order, summary }) =>
    isCounterOrder(order)
      ? undefined
      : {
          subject: `is new, from ${order.cust_name}`,
          paragraphs: [`${order.cust_name} (${order.email}, ${order.phone}) has placed an order.`],
          rows: summary,
          action: manage(order),
        },
  'order.problem': ({ order }, { message }) => ({
    subject: 'has a payment problem',
    paragraphs: [message],
    action: manage(order),
  }),
};
