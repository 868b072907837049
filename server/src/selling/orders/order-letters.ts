import { formatMoment } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { declarationWords } from '@motorcycle-parts/shared/selling/withdrawals/withdrawal-wording';
import type { Events } from '../../platform/events/events.ts';
import { EDIT_LETTERS } from './edit-letters.ts';
import {
  askToPay,
  deadline,
  type Facts,
  type Letter,
  type Letters,
  mayQuote,
  view,
  whereTo,
  withdrawalTerms,
} from './letter-parts.ts';
import { noteOf } from './order-history.ts';
import { orderNumber } from './order-number.ts';
import { isCounterOrder } from './order-tables.ts';
import { RETURN_LETTERS } from './return-letters.ts';
import { SHIPMENT_LETTERS } from './shipment-letters.ts';
import { WAITING_LETTERS, waitingNotice } from './waiting-letters.ts';

function thanks(facts: Facts): string[] {
  return facts.waits.length > 0
    ? ['Thank you for your order.', ...waitingNotice(facts)]
    : ['Thank you for your order. We have put the parts aside.'];
}

const HOW_IT_IS_PAID = {
  // This is queued before the card is charged, and may be read before or after.
  card: "You chose to pay by card, and a receipt follows once the payment has gone through. If it has not, you can pay on your order's page.",
  // Payment instructions are left out, because the customer may have paid at the counter before reading this.
  on_collection: 'You pay when you collect them, and then get a receipt.',
};

function confirmation(facts: Facts, { payment }: Events['order.placed']): Letter | undefined {
  // An order that is paid as it is entered needs only its receipt, and one on account has its own letter.
  if (payment === 'paid' || payment === 'account') return undefined;
  const smallPrint = withdrawalTerms(facts);
  // Parts that wait are bought only once they are paid for, so payment cannot be left until they are collected.
  if (payment === 'in_advance' || (payment === 'on_collection' && facts.waits.length > 0))
    return { ...askToPay(facts, 'is placed', ...thanks(facts)), smallPrint };
  return {
    subject: 'is placed',
    paragraphs: [...thanks(facts), HOW_IT_IS_PAID[payment], ...deadline(facts)],
    rows: facts.summary,
    action: view(facts.order),
    smallPrint,
  };
}

function whatIsNext({ order, waits }: Facts): string[] {
  if (waits.length > 0)
    return ['We will write as the parts come in.', ...(order.address ? [whereTo(order)] : [])];
  // Someone who paid at the counter may well have the parts in hand.
  return order.address || !isCounterOrder(order) ? [whereTo(order)] : [];
}

function receipt(facts: Facts): Letter {
  const { order, summary } = facts;
  return {
    subject: 'is paid',
    paragraphs: [
      'Thank you: we have received your payment. This is your receipt.',
      ...waitingNotice(facts),
      ...whatIsNext(facts),
    ],
    rows: summary,
    action: view(order),
    // For an order that was paid as it was placed, this is the only confirmation.
    smallPrint: withdrawalTerms(facts),
    attachment: mayQuote(order) ? { orderId: order.id } : undefined,
  };
}

function withdrawalReceipt({ order, settings }: Facts, { name, at }: Events['order.withdrawn']): Letter {
  const declared = [
    declarationWords(String(orderNumber(order.id))),
    mayQuote(order) && `Name: ${name}`,
    order.email && `Email: ${order.email}`,
    `Received: ${formatMoment(at, settings.timeZone)}`,
  ];
  return {
    subject: 'has a withdrawal: your receipt',
    paragraphs: [
      'This confirms that we have received your withdrawal. Please keep this mail. You declared:',
      declared.filter(Boolean).join('\n'),
      'We will be in touch about what comes next. If this was not you, or you have changed your mind, please tell us.',
    ],
    action: view(order),
  };
}

export function reminder(facts: Facts): Letter {
  return askToPay(facts, 'is about to expire', 'We have not yet received your payment.');
}

export const TO_CUSTOMER: Letters = {
  ...WAITING_LETTERS,
  ...EDIT_LETTERS,
  'order.placed': confirmation,
  'order.delivery_chosen': (facts, { total, changesWhatIsDue }) => {
    if (!changesWhatIsDue) return undefined;
    const due = formatMinor(total, facts.order.currency);
    const opening = [`Your order now comes to ${due}.`, whereTo(facts.order), ...waitingNotice(facts)];
    return askToPay(facts, `now comes to ${due}`, ...opening);
  },
  'order.reinstated': (facts) =>
    facts.waits.length > 0
      ? askToPay(facts, 'is open again', 'Your order is open again.', ...waitingNotice(facts))
      : askToPay(facts, 'is open again', 'Your order is open again, and we have put the parts aside.'),
  // A customer whose card may have been charged is not asked to pay. If it was not, the reminder gives the date.
  'order.released': (facts, { cardMayBeCharged }) =>
    cardMayBeCharged
      ? undefined
      : askToPay(facts, 'has a new date to pay by', 'Your order is no longer on hold.'),
  'order.paid': receipt,
  ...SHIPMENT_LETTERS,
  'order.email_corrected': ({ order, summary }) => ({
    subject: 'has a corrected e-mail address',
    paragraphs: ['From now on we write to you about this order at this address.'],
    rows: summary,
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
    attachment: refund.creditNote ? { orderId: order.id, creditNote: refund.creditNote } : undefined,
  }),
  'order.withdrawn': withdrawalReceipt,
  ...RETURN_LETTERS,
  'order.payment_returned': ({ order }, payment) => ({
    subject: 'could not take your card payment',
    paragraphs: [
      `The order had been cancelled, changed or paid another way, so we have sent back ${noteOf('order.payment_returned', payment, order.currency)}.`,
    ],
  }),
};
