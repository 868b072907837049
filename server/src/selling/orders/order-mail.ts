import type { Seller } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { prepared } from '../../platform/database/prepared.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import { transactionSettings } from '../../platform/settings/settings.ts';
import { ACCOUNT_LETTERS } from './account-letters.ts';
import { type Facts, LETTER_SETTINGS, type Letter } from './letter-parts.ts';
import { lineWaitsOf } from './line-waits.ts';
import { contentsOf, type OrderContents } from './order-contents.ts';
import type { OrderEvent, OrderEventName } from './order-events.ts';
import { reminder, TO_CUSTOMER } from './order-letters.ts';
import { orderNumber } from './order-number.ts';
import { summaryOf } from './order-summary.ts';
import type { OrderRow } from './order-tables.ts';
import { TO_OWNER } from './owner-letters.ts';

async function factsOf(trx: Transaction, order: OrderRow, known?: OrderContents): Promise<Facts> {
  const contents = known ?? (await contentsOf(trx, order.id));
  return {
    order,
    lines: contents.lines,
    waits: contents.isWaiting ? await lineWaitsOf(trx, [order.id]) : [],
    settings: await transactionSettings(trx, LETTER_SETTINGS),
    summary: summaryOf(order, contents),
  };
}

function about(order: OrderRow, letter: Letter): Letter {
  return { ...letter, subject: `Order ${orderNumber(order.id)} ${letter.subject}` };
}

async function sendToCustomer(trx: Transaction, letter: Letter, { order }: Facts): Promise<void> {
  const { action, ...mail } = about(order, letter);
  // A counter customer without an account has no page to link to.
  const hasPage = order.user_id || order.guest_token;
  if (order.email) await queueMail(trx, { ...mail, to: order.email, action: hasPage ? action : undefined });
}

const selectAdmins = prepared((db) => db.selectFrom('users').select('email').where('role', '=', 'admin'));

/** Goes to the address in the seller's details, or else to every admin. */
export async function mailOwner(trx: Transaction, seller: Seller, letter: Letter): Promise<void> {
  const owners = seller.email ? [seller] : await selectAdmins(trx, {});
  for (const { email } of owners) await queueMail(trx, { ...letter, to: email });
}

/** Queues the mail that an event calls for. It runs in the event's transaction, so it tells of the order as it then is. */
export async function mailAbout<Name extends OrderEventName>(
  trx: Transaction,
  order: OrderRow,
  { type, data }: OrderEvent<Name>,
  contents?: OrderContents,
): Promise<void> {
  const letter = (order.on_account && ACCOUNT_LETTERS[type]) || TO_CUSTOMER[type];
  if (!letter && !TO_OWNER[type]) return;
  const facts = await factsOf(trx, order, contents);
  const [toCustomer, toOwner] = [letter?.(facts, data), TO_OWNER[type]?.(facts, data)];
  if (toCustomer) await sendToCustomer(trx, toCustomer, facts);
  if (toOwner) await mailOwner(trx, facts.settings.seller, about(order, toOwner));
}

export async function mailReminder(trx: Transaction, order: OrderRow): Promise<void> {
  const facts = await factsOf(trx, order);
  await sendToCustomer(trx, reminder(facts), facts);
}
