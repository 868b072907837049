import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import type { Events } from '../../platform/events/events.ts';
import type { Facts, Letter, Letters } from './letter-parts.ts';
import { deadline, mayQuote, pay, view, whereTo } from './letter-parts.ts';
import { dueOf } from './order-money.ts';
import { isCounterOrder } from './order-tables.ts';
import { stillToCome } from './waiting-letters.ts';

function moneyWords({ order }: Facts, { difference, refunded }: Events['order.edited']): string {
  const money = (amount: number): string => formatMinor(amount, order.currency);
  if (order.on_account) {
    const credit = refunded ? `We have credited ${money(refunded)} to your account. ` : '';
    return `${credit}What is still to come is invoiced as it leaves.`;
  }
  if (refunded)
    return `We have refunded the difference of ${money(refunded)}. It can take a few days to reach you.`;
  if (!dueOf(order)) return difference ? 'There is nothing more to pay.' : 'This costs you nothing more.';
  if (order.payment_status === 'unpaid') return `Your order comes to ${money(order.grand_total)}.`;
  const then = order.address
    ? 'We send your parts once we have it.'
    : 'Please pay it before you take your parts.';
  return `${money(dueOf(order))} is left to pay. ${then}`;
}

function changeLetter(facts: Facts, edit: Events['order.edited'], subject: string, opening: string): Letter {
  const { order, settings } = facts;
  const due = dueOf(order);
  // Whoever collects a counter order pays at the counter.
  const instructions = due && (order.address || !isCounterOrder(order)) ? settings.paymentInstructions : '';
  const paragraphs = [
    opening,
    // An address is what was typed, so `whereTo` decides whether the mail may have it.
    edit.changes.filter((change) => change !== edit.moved).join('\n'),
    edit.reason,
    edit.moved && `Delivery: ${order.delivery_name}. ${whereTo(order)}`,
    ...stillToCome(facts),
    moneyWords(facts, edit),
    instructions,
    ...deadline(facts),
  ];
  return {
    subject: due ? `${subject}: ${formatMinor(due, order.currency)} to pay` : subject,
    paragraphs: paragraphs.filter(Boolean),
    action: due ? pay(order) : view(order),
    attachment:
      edit.documents.length && mayQuote(order) ? { orderId: order.id, numbers: edit.documents } : undefined,
  };
}

export const EDIT_LETTERS: Letters = {
  'order.edited': (facts, edit) => ({
    ...changeLetter(
      facts,
      edit,
      'has changed',
      'We have changed your order. If this is not right, please tell us.',
    ),
    // After a refund the order's table would still list the parts that it took off.
    rows: facts.order.credited_total ? undefined : facts.summary,
  }),
  'order.exchanged': (facts, edit) =>
    changeLetter(facts, edit, 'has an exchange', 'We are exchanging parts of your order.'),
  'order.difference_paid': ({ order }, { amount }) => ({
    subject: 'is paid in full',
    paragraphs: [
      `Thank you: we have received your payment of ${formatMinor(amount, order.currency)}. This is your receipt.`,
    ],
    action: view(order),
  }),
  'order.goods_returned': ({ order }, { setOff, creditNote }) => {
    if (!setOff) return undefined;
    const due = dueOf(order);
    const rest = due ? `${formatMinor(due, order.currency)} is left.` : 'There is nothing more to pay.';
    return {
      subject: due ? 'has less to pay' : 'has nothing more to pay',
      paragraphs: [`We have taken ${formatMinor(setOff, order.currency)} off what you had to pay. ${rest}`],
      action: due ? pay(order) : view(order),
      attachment: { orderId: order.id, creditNote },
    };
  },
};
