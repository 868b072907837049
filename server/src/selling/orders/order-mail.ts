import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import type { OrderEventType } from '@motorcycle-parts/shared/selling/orders/order-labels';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-order';
import { prepared } from '../../platform/database/prepared.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { type Mail, queueMail } from '../../platform/mail/queue-mail.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { linesOf } from './find-orders.ts';
import {
  type Facts,
  isEnteredByOwner,
  LETTER_SETTINGS,
  type Letter,
  reminder,
  TO_CUSTOMER,
  TO_OWNER,
} from './order-letters.ts';
import { orderNumber } from './order-number.ts';
import type { OrderRow } from './order-tables.ts';

export interface News {
  type: OrderEventType;
  note?: string;
  /** What the customer gets instead of the usual letter. Null for none. */
  letter?: Letter | null;
}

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
  return { order, settings: await readShopSettings(trx, LETTER_SETTINGS), note, summary };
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
  { type, note = '', letter: customer = TO_CUSTOMER[type] }: News,
): Promise<void> {
  const owner = type === 'placed' && isEnteredByOwner(order) ? undefined : TO_OWNER[type];
  if (!customer && !owner) return;
  const facts = await factsOf(trx, order, note);
  if (customer) await sendToCustomer(trx, customer, facts);
  if (owner) await sendToOwner(trx, owner, facts);
}

export async function mailReminder(trx: Transaction, order: OrderRow): Promise<void> {
  await sendToCustomer(trx, reminder, await factsOf(trx, order, ''));
}
