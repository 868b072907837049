import { isAmong } from '../../platform/database/bulk.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import type { OrderRow } from './order-tables.ts';

// Locks are taken in this order: catalogue, user, order, currency, parts, coupon, invoice counter. A change to an order on
// account can settle its customer's other orders, so her lock is taken with it.

/** Gives them by id. */
export async function lockOrders(trx: Transaction, ids: number[] | 'all'): Promise<OrderRow[]> {
  const orders = trx
    .selectFrom('orders')
    .$if(ids !== 'all', (all) => all.where(isAmong(trx, 'id', ids as number[])));
  await trx
    .selectFrom('users')
    .select('id')
    .where('id', 'in', orders.select('user_id').where('on_account', '=', 1))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  return orders.selectAll().orderBy('id').forNoKeyUpdate().execute();
}
