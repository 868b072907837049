import {
  AWAITING_DIFFERENCE,
  OPEN_ON_ACCOUNT,
  READY_TO_GO,
} from '@motorcycle-parts/shared/selling/orders/order-moves';
import { type Expression, type SqlBool, sql } from 'kysely';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { inState } from '../orders/find-orders.ts';

type Condition = Expression<SqlBool>;

export const HAS_PROBLEM: Condition = sql`orders.id in (select order_id from payment_problems where resolved_at is null)`;

const IS_WITHDRAWN: Condition = sql`exists (select 1 from withdrawals where order_id = orders.id and handled_at is null)`;

/** The status stands by itself too, so that its index is used. */
const MAY_LEAVE = sql`(fulfilment_status = 'open' and (${inState(READY_TO_GO)} or ${inState(OPEN_ON_ACCOUNT)}))`;

const IS_STOPPED: Condition = sql`(on_account = 1 and exists (select 1 from users where users.id = orders.user_id and account_stopped = 1))`;

const WAITING_UNITS = sql`(select coalesce(sum(quantity), 0) from stock_waits where order_id = orders.id)`;
const UNSENT_UNITS = sql`(select sum(quantity - shipped - dropped) from order_lines where order_id = orders.id)`;

/** Either nothing of it is in stock, or the customer wants one parcel and some of it is not. */
const LACKS_PARTS: Condition = sql`(
  exists (select 1 from stock_waits where order_id = orders.id)
  and (orders.parcels <> 'several' or ${WAITING_UNITS} >= ${UNSENT_UNITS})
)`;

const RESERVED = sql`(l.quantity - l.shipped - l.dropped - coalesce((select quantity from stock_waits where line_id = l.id), 0))`;

/** A part of which a count found too few for this order and the older ones, by name. Null if there is none. */
const SHORT_PART = sql`(
  select min(l.name) from order_lines l join parts on parts.id = l.part_id
  where l.order_id = orders.id and parts.reserved > parts.on_hand and ${RESERVED} > 0 and parts.on_hand < (
    select sum(${RESERVED}) from order_lines l join orders older on older.id = l.order_id
    where l.part_id = parts.id and older.fulfilment_status = 'open' and older.id <= orders.id
  )
)`;

const IS_SHORT: Condition = sql`${SHORT_PART} is not null`;

/** What keeps an open order that is paid or on account from being ready to send. The first that applies is given as the reason. */
const HOLDS: [Condition, string | Expression<string>][] = [
  [HAS_PROBLEM, 'It has a payment problem.'],
  [IS_WITHDRAWN, 'Its customer has withdrawn.'],
  [IS_STOPPED, "Its customer's account is stopped."],
  [LACKS_PARTS, 'It still waits for parts.'],
  [IS_SHORT, sql`'There is too little of ' || ${SHORT_PART} || ' on the shelf. Correct its stock first.'`],
];

/** The one rule for "ready to send", as a condition on `orders`. */
export function isReadyToSend(): Condition {
  const holds = HOLDS.map(([holds]) => holds);
  return sql`(${MAY_LEAVE} and not (${sql.join(holds, sql` or `)}))`;
}

export function waitsForParts(): Condition {
  return sql`(${MAY_LEAVE} and (${LACKS_PARTS} or ${IS_SHORT}))`;
}

/** By order id. The reason is empty for an order that is ready to send. */
export async function whyNotReady(db: Database, ids: number[]): Promise<Map<number, string>> {
  const cases = HOLDS.map(([holds, reason]) => sql`when ${holds} then ${reason}`);
  const reason = sql<string>`case
    when ${inState(AWAITING_DIFFERENCE)} then 'Money is still due on it.'
    when not ${MAY_LEAVE} then 'Only an open, paid order is packed.'
    ${sql.join(cases, sql` `)}
    else '' end`;
  const rows = await db
    .selectFrom('orders')
    .select(['id', reason.as('reason')])
    .where(isAmong(db, 'id', ids))
    .execute();
  return new Map(rows.map((row) => [row.id, row.reason]));
}
