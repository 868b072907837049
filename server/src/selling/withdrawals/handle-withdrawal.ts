import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { conflict, notFound } from '../../platform/http/refusal.ts';
import { lockOrder, recordEvent } from '../orders/order-state.ts';
import { hasOpenWithdrawal, recordWithdrawal } from './declare-withdrawal.ts';
import type { WithdrawalRow } from './withdrawal-tables.ts';

async function requireWithdrawal(db: Database, id: number): Promise<WithdrawalRow> {
  const row = await db.selectFrom('withdrawals').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('withdrawal');
  return row;
}

/** Says which order a mistyped declaration meant. Its customer then gets the receipt, with the time of declaring. */
export function matchWithdrawal(db: Database, id: number, orderId: number, actorId: number): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, orderId);
    // A customer who noticed her typo has declared again, and has her receipt.
    const isRepeat = await hasOpenWithdrawal(trx, orderId);
    const matched = await trx
      .updateTable('withdrawals')
      .set({ order_id: orderId, ...(isRepeat && { handled_at: now() }) })
      .where('id', '=', id)
      .where('order_id', 'is', null)
      .returningAll()
      .executeTakeFirst();
    if (matched && !isRepeat) await recordWithdrawal(trx, order, matched, actorId);
    if ((await requireWithdrawal(trx, id)).order_id !== orderId)
      throw conflict('already_matched', 'That withdrawal already belongs to another order.');
  });
}

/** It moves neither money nor goods. A repeat changes nothing. */
export function markHandled(db: Database, id: number, actorId: number): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const { order_id: orderId } = await requireWithdrawal(trx, id);
    const order = orderId && (await lockOrder(trx, orderId));
    const { numUpdatedRows } = await trx
      .updateTable('withdrawals')
      .set({ handled_at: now() })
      .where('id', '=', id)
      .where('handled_at', 'is', null)
      .executeTakeFirstOrThrow();
    if (order && numUpdatedRows)
      await recordEvent(trx, order, { type: 'order.withdrawal_handled', actorId, data: {} });
  });
}
