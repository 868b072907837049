import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { describeUnits } from '@motorcycle-parts/shared/selling/orders/units';
import { type Facts, type Letter, type Letters, view, whereTo } from './letter-parts.ts';
import { waitingNotice } from './waiting-letters.ts';

function onAccount(facts: Facts, subject: string, opening: string): Letter {
  const { order } = facts;
  return {
    subject,
    paragraphs: [
      `${opening} It goes on your account, and is invoiced as it leaves.`,
      ...(order.reference ? [`Your reference: ${order.reference}`] : []),
      ...waitingNotice(facts),
      ...(order.address ? [whereTo(order)] : []),
    ],
    rows: facts.summary,
    action: view(order),
  };
}

/** They take the place of the usual letters for an order on account, which never ask for money. */
export const ACCOUNT_LETTERS: Letters = {
  // A sale over the counter needs only the letter with its invoice.
  'order.placed': (facts, { handOver }) =>
    handOver ? undefined : onAccount(facts, 'is placed', 'Thank you for your order.'),
  'order.reinstated': (facts) => onAccount(facts, 'is open again', 'Your order is open again.'),
  'order.collected': ({ order }, { invoice }) => ({
    subject: `has invoice ${invoice}`,
    paragraphs: ['Thank you for collecting your parts. Their invoice is attached, and is on your account.'],
    action: view(order),
    attachment: invoice ? { orderId: order.id, numbers: [invoice] } : undefined,
  }),
  'order.rest_cancelled': ({ order }, { goods, documents }) => ({
    subject: 'has the rest cancelled',
    paragraphs: [['These are cancelled, and will not be invoiced:', ...goods.map(describeUnits)].join('\n')],
    action: view(order),
    attachment: documents.length ? { orderId: order.id, numbers: documents } : undefined,
  }),
  'order.refunded': ({ order }, { amount, goods, reason, creditNote }) => ({
    subject: `has credit note ${creditNote}`,
    paragraphs: [
      `We have credited ${formatMinor(amount, order.currency)} to your account.`,
      goods.map(describeUnits).join('\n'),
      reason,
    ].filter(Boolean),
    action: view(order),
    attachment: { orderId: order.id, creditNote },
  }),
};
