import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { prepared } from '../../platform/database/prepared.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { linesOf } from './find-orders.ts';
import { highestTaxRate } from './order-amounts.ts';
import type { OrderEvent, OrderEventName } from './order-events.ts';
import {
  type Facts,
  LETTER_SETTINGS,
  type Letter,
  reminder,
  TO_CUSTOMER,
  TO_OWNER,
} from './order-letters.ts';
import { orderNumber } from './order-number.ts';
import type { OrderRow } from './order-tables.ts';

async function factsOf(trx: Transaction, order: OrderRow): Promise<Facts> {
  const money = (minor: number): string => formatMinor(minor, order.currency);
  const lines = await linesOf(trx, order.id);
  const summary = lines.map((line): [string, string] => [
    `${line.quantity} × ${line.name}`,
    money(line.price * line.quantity),
  ]);
  if (order.address) summary.push([order.delivery_name, money(order.delivery_price)]);
  const rate = highestTaxRate(lines);
  if (rate)
    summary.push([
      `${order.tax_included ? 'Includes tax' : 'Tax'} at ${formatCount(rate / RATE_PER_PERCENT)}%`,
      money(order.tax_total),
    ]);
  summary.push(['Total', money(order.grand_total)]);
  return { order, settings: await readShopSettings(trx, LETTER_SETTINGS), summary };
}

function send(trx: Transaction, to: string, order: OrderRow, mail: Letter): Promise<void> {
  return queueMail(trx, { ...mail, to, subject: `Order ${orderNumber(order.id)} ${mail.subject}` });
}

async function sendToCustomer(trx: Transaction, letter: Letter, { order }: Facts): Promise<void> {
  const { action, ...mail } = letter;
  // A counter customer without an account has no page to link to.
  const hasPage = order.user_id || order.guest_token;
  if (order.email) await send(trx, order.email, order, hasPage ? { ...mail, action } : mail);
}

const selectAdmins = prepared((db) => db.selectFrom('users').select('email').where('role', '=', 'admin'));

async function sendToOwner(trx: Transaction, letter: Letter, facts: Facts): Promise<void> {
  const { seller } = facts.settings;
  const owners = seller.email ? [seller] : await selectAdmins(trx, {});
  for (const { email } of owners) await send(trx, email, facts.order, letter);
}

/** Queues the mail that an event calls for. It runs in the event's transaction, so it tells of the order as it then is. */
export async function mailAbout<Name extends OrderEventName>(
  trx: Transaction,
  order: OrderRow,
  { type, data }: OrderEvent<Name>,
): Promise<void> {
  if (!TO_CUSTOMER[type] && !TO_OWNER[type]) return;
  const facts = await factsOf(trx, order);
  const [toCustomer, toOwner] = [TO_CUSTOMER[type]?.(facts, data), TO_OWNER[type]?.(facts, data)];
  if (toCustomer) await sendToCustomer(trx, toCustomer, facts);
  if (toOwner) await sendToOwner(trx, toOwner, facts);
}

export async function mailReminder(trx: Transaction, order: OrderRow): Promise<void> {
  const facts = await factsOf(trx, order);
  await sendToCustomer(trx, reminder(facts), facts);
}
