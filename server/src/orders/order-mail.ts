import { addressLines } from '@motorcycle-parts/shared/delivery/address-lines';
import { formatMinor } from '@motorcycle-parts/shared/money/money';
import type { OrderEventType } from '@motorcycle-parts/shared/orders/order-labels';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/pricing/price-order';
import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import { prepared } from '../database/prepared.ts';
import type { Transaction } from '../database/tables.ts';
import { addressOf } from '../delivery/addresses.ts';
import { type Mail, queueMail } from '../mail/queue-mail.ts';
import { dayOf } from '../settings/calendar.ts';
import { readSettings } from '../settings/settings.ts';
import { linesOf } from './find-orders.ts';
import { orderNumber } from './order-number.ts';
import type { OrderRow } from './order-tables.ts';

interface Facts {
  order: OrderRow;
  settings: Settings;
  note: string;
  summary: [string, string][];
}

/** Its subject follows "Order 1001". */
type Letter = (facts: Facts) => Omit<Mail, 'to'>;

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

function howToPay({ order, settings }: Facts): string[] {
  const lastDay = dayOf(new Date(order.expires_at ?? order.created_at), settings.timeZone);
  const choose = order.delivery_chosen
    ? []
    : ['Choose collection or delivery before you pay: it can change the total.'];
  return [
    ...choose,
    settings.paymentInstructions,
    `If it is still unpaid, the order is cancelled on ${lastDay}.`,
  ];
}

function whereTo(order: OrderRow): string {
  const address = addressOf(order);
  return address ? `It goes to:\n${addressLines(address).join('\n')}` : 'You can collect it from the shop.';
}

const reminder: Letter = (facts) => ({
  subject: 'is about to expire',
  paragraphs: ['We have not yet received your payment.', ...howToPay(facts)],
  rows: facts.summary,
  action: pay(facts.order),
});

const TO_CUSTOMER: Partial<Record<OrderEventType, Letter>> = {
  placed: (facts) => ({
    subject: 'is placed',
    paragraphs: ['Thank you for your order. We have put the parts aside.', ...howToPay(facts)],
    rows: facts.summary,
    action: pay(facts.order),
  }),
  paid: ({ order, summary }) => ({
    subject: 'is paid',
    paragraphs: ['Thank you: we have received your payment.', whereTo(order)],
    rows: summary,
    action: view(order),
  }),
  shipped: ({ order }) => ({
    subject: 'has been shipped',
    paragraphs: [
      'Your parts are on their way.',
      order.address && whereTo(order),
      order.tracking_number && `Tracking number: ${order.tracking_number}`,
      order.tracking_url,
    ].filter((text): text is string => Boolean(text)),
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
  refunded: ({ order, note }) => ({
    subject: order.payment_status === 'refunded' ? 'is refunded' : 'is partly refunded',
    paragraphs: [`We have refunded: ${note}`, 'It can take a few days to reach you.'],
    action: view(order),
  }),
  payment_returned: ({ note }) => ({
    subject: 'could not take your card payment',
    paragraphs: [`The order had been cancelled, changed or paid another way, so we have sent back ${note}.`],
  }),
};

const TO_OWNER: Partial<Record<OrderEventType, Letter>> = {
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

async function factsOf(trx: Transaction, order: OrderRow, note: string): Promise<Facts> {
  const money = (minor: number): string => formatMinor(minor, order.currency);
  const lines = await linesOf(trx, order.id);
  const summary = lines.map((line): [string, string] => [
    `${line.quantity} × ${line.name}`,
    money(line.price * line.quantity),
  ]);
  if (order.address) summary.push([order.delivery_name, money(order.delivery_price)]);
  if (order.tax_rate)
    summary.push([
      `${order.tax_included ? 'Includes tax' : 'Tax'} at ${order.tax_rate / RATE_PER_PERCENT}%`,
      money(order.tax_total),
    ]);
  summary.push(['Total', money(order.grand_total)]);
  return { order, settings: await readSettings(trx), note, summary };
}

function send(trx: Transaction, to: string, order: OrderRow, mail: Omit<Mail, 'to'>): Promise<void> {
  return queueMail(trx, { ...mail, to, subject: `Order ${orderNumber(order.id)} ${mail.subject}` });
}

async function sendToCustomer(trx: Transaction, letter: Letter, facts: Facts): Promise<void> {
  const { order } = facts;
  const { action, ...mail } = letter(facts);
  // Without an account there is no page to link to.
  if (order.email) await send(trx, order.email, order, order.user_id ? { ...mail, action } : mail);
}

const selectAdmins = prepared((db) => db.selectFrom('users').select('email').where('role', '=', 'admin'));

async function sendToOwner(trx: Transaction, letter: Letter, facts: Facts): Promise<void> {
  const { seller } = facts.settings;
  const owners = seller.email ? [seller] : await selectAdmins(trx, {});
  for (const { email } of owners) await send(trx, email, facts.order, letter(facts));
}

/** Queues whatever mail an event calls for. */
export async function mailAbout(
  trx: Transaction,
  order: OrderRow,
  type: OrderEventType,
  note: string,
): Promise<void> {
  const enteredByOwner = type === 'placed' && order.placed_by !== order.user_id;
  const [customer, owner] = [TO_CUSTOMER[type], enteredByOwner ? undefined : TO_OWNER[type]];
  if (!customer && !owner) return;
  const facts = await factsOf(trx, order, note);
  if (customer) await sendToCustomer(trx, customer, facts);
  if (owner) await sendToOwner(trx, owner, facts);
}

export async function mailReminder(trx: Transaction, order: OrderRow): Promise<void> {
  await sendToCustomer(trx, reminder, await factsOf(trx, order, ''));
}
