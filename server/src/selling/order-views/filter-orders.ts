import type { OrderStage } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { FulfilmentStatus } from '@motorcycle-parts/shared/selling/orders/order-moves';
import { AWAITING_DIFFERENCE, AWAITING_PAYMENT } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { OrderFilter } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { type Expression, type SqlBool, sql } from 'kysely';
import { commonValueOf } from '../../platform/database/planner.ts';
import type { Database } from '../../platform/database/tables.ts';
import { holdsWords } from '../../platform/database/text.ts';
import { rowId } from '../../platform/database/values.ts';
import { invoiceNumberIn } from '../invoices/invoices.ts';
import { inState, liveOrders, type OrderQuery, ofAccount } from '../orders/find-orders.ts';
import { orderIdOfNumber } from '../orders/order-number.ts';
import { HAS_PROBLEM, isReadyToSend, waitsForParts } from '../shipments/readiness.ts';

function isFulfilled(db: Database, status: FulfilmentStatus): Expression<SqlBool> {
  return sql`${status === 'open' ? sql`fulfilment_status` : commonValueOf(db, 'fulfilment_status')} = ${status}`;
}

function inStage(db: Database, stage: Exclude<OrderStage, 'all'>): Expression<SqlBool> {
  if (stage === 'to_pack') return isReadyToSend();
  if (stage === 'waiting') return waitsForParts();
  if (stage === 'awaiting_payment')
    return sql`(${inState(AWAITING_PAYMENT)} or ${inState(AWAITING_DIFFERENCE)})`;
  if (stage === 'problems') return HAS_PROBLEM;
  return isFulfilled(db, stage);
}

/** This holds for every order. It shows PostgreSQL that two indexes cover them all: that of words has no open orders. */
const OPEN_OR_NOT = sql`(fulfilment_status <> 'open' or fulfilment_status = 'open')`;

function isFoundBy(q: string): Expression<SqlBool> {
  const [id, invoice] = [orderIdOfNumber(q), invoiceNumberIn(q)];
  const ways = [sql`(${holdsWords('search_text', q)} and ${OPEN_OR_NOT})`];
  if (id) ways.push(sql`orders.id = ${id}`);
  if (invoice) ways.push(sql`orders.id = (select order_id from invoices where number = ${invoice})`);
  return sql`(${sql.join(ways, sql` or `)})`;
}

export function filteredOrders(db: Database, filter: OrderFilter, from = liveOrders(db)): OrderQuery {
  const { q, userId, stage, paymentStatus, fulfilmentStatus } = filter;
  let orders = from;
  if (q) orders = orders.where(isFoundBy(q));
  if (userId) orders = orders.where(ofAccount(rowId(userId)));
  if (stage && stage !== 'all') orders = orders.where(inStage(db, stage));
  if (filter.couponId) orders = orders.where('coupon_id', '=', rowId(filter.couponId));
  if (paymentStatus) orders = orders.where(commonValueOf(db, 'payment_status'), '=', paymentStatus);
  if (fulfilmentStatus) orders = orders.where(isFulfilled(db, fulfilmentStatus));
  return orders;
}
