import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { OrderEventType } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { parcelsLabel } from '@motorcycle-parts/shared/selling/orders/parcels';
import { listUnits } from '@motorcycle-parts/shared/selling/orders/units';
import { type SqlBool, sql } from 'kysely';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Events } from '../../platform/events/events.ts';
import type { OrderEventName } from './order-events.ts';
import type { OrderRow } from './order-tables.ts';
import { RETURN_NOTES } from './return-letters.ts';
import { describeDelay } from './waiting-letters.ts';

const IS_OF_ORDER = sql<SqlBool>`events.type like 'order.%'`;

function change(before: string, after: string): string {
  return `Now ${after || 'none'}. It was ${before || 'none'}.`;
}

/** The lines of one address that are not the same in the other. */
function linesOnlyIn(one: Address, other: Address): string {
  const others = addressLines(other);
  return addressLines(one)
    .filter((line, index) => line !== others[index])
    .join(', ');
}

function refundNote({ amount, setOff, goods, reason }: Events['order.refunded'], currency: string): string {
  const units = listUnits(goods);
  const offDue = setOff && `${formatMinor(setOff, currency)} off what was due`;
  return [amount > 0 && formatMinor(amount, currency), offDue, units, reason].filter(Boolean).join('; ');
}

function editNote(
  { changes, difference, refunded, reason }: Events['order.edited'],
  currency: string,
): string {
  const price =
    difference && `${formatMinor(Math.abs(difference), currency)} ${difference > 0 ? 'more' : 'less'}`;
  const back = refunded && `${formatMinor(refunded, currency)} refunded`;
  return [...changes, price, back, reason].filter(Boolean).join('; ');
}

const NOTES: { [Name in OrderEventName]?: (data: Events[Name], currency: string) => string } = {
  'order.placed': ({ quote }) => (quote ? `From quote ${quote}` : ''),
  'order.prices_set': ({ lines }, currency) =>
    lines
      .map(
        ({ name, price, usual, reason }) =>
          `${name} at ${formatMinor(price, currency)} instead of ${formatMinor(usual, currency)}: ${reason}`,
      )
      .join('; '),
  'order.delivery_chosen': ({ name, total }, currency) => `${name}; total ${formatMinor(total, currency)}`,
  'order.parcels_chosen': ({ parcels, collects }) => parcelsLabel(parcels, collects),
  'order.parts_arrived': ({ goods }) => listUnits(goods),
  'order.delayed': ({ lines }) => lines.map(describeDelay).join('; '),
  'order.cancelled': ({ cause }) => (cause === 'currency_changed' ? "The shop's currency changed" : ''),
  'order.rest_cancelled': ({ goods }) => listUnits(goods),
  'order.paid': ({ method }) => (method === 'account' ? 'Through the account' : ''),
  'order.shipped': ({ tracking, part }) =>
    [listUnits(part?.goods), tracking.number].filter(Boolean).join('; '),
  'order.collected': ({ part }) => listUnits(part?.goods),
  'order.address_corrected': ({ before, after, taxWarning }) =>
    `${change(linesOnlyIn(before, after), linesOnlyIn(after, before))} ${taxWarning}`.trim(),
  'order.email_corrected': ({ before, after }) => change(before, after),
  'order.phone_corrected': ({ before, after }) => change(before, after),
  'order.tracking_corrected': ({ before, after }) =>
    before.number === after.number ? change(before.url, after.url) : change(before.number, after.number),
  'order.edited': editNote,
  'order.exchanged': editNote,
  'order.difference_paid': ({ amount }, currency) => formatMinor(amount, currency),
  'order.refunded': refundNote,
  'order.goods_returned': refundNote,
  'order.refund_failed': ({ amount }, currency) => formatMinor(amount, currency),
  'order.payment_returned': ({ amount, reference }, currency) =>
    `${formatMinor(amount, currency)} (${reference})`,
  ...RETURN_NOTES,
  'order.problem': ({ message }) => message,
  'order.problem_resolved': ({ message }) => message,
};

/** What an event says beyond its name, in words. */
export function noteOf<Name extends OrderEventName>(
  name: Name,
  data: Events[Name],
  currency: string,
): string {
  return NOTES[name]?.(data, currency) ?? '';
}

/** An event from before the format `010-selling` has only its note, and an erased one has an empty note. */
export function storedNote({ type, data: json }: { type: string; data: string }, currency: string): string {
  const data = JSON.parse(json);
  return data.note ?? noteOf(type as OrderEventName, data, currency);
}

const selectHistory = prepared((db, { id }: { id: number }) =>
  db
    .selectFrom('events')
    .leftJoin('users', 'users.id', 'events.actor_id')
    .select(['type', 'data', 'users.name as by', 'events.created_at as at'])
    .where('subject_id', '=', id)
    .where(IS_OF_ORDER)
    .orderBy('events.id'),
);

export async function historyOf(db: Database, order: OrderRow): Promise<OrderDetail['events']> {
  const rows = await selectHistory(db, { id: order.id });
  return rows.map(({ type, data, by, at }) => ({
    type: type.replace('order.', '') as OrderEventType,
    note: storedNote({ type, data }, order.currency),
    by,
    at,
  }));
}

/** Only for when every order is removed. */
export async function forgetOrderEvents(db: Database): Promise<void> {
  await db.deleteFrom('events').where(IS_OF_ORDER).execute();
}
