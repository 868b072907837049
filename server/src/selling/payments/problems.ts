import type { Problem } from '@motorcycle-parts/shared/selling/payments/payment-schemas';
import type { ProblemKind } from '@motorcycle-parts/shared/selling/payments/problem-labels';
import { preparedByIds } from '../../platform/database/prepared.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { changeOrder, lockOrder, recordEvent } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';

/** Tells the owner of a problem, once for each kind and cause. A deleted order is restored, so that it can be seen. */
export async function flagProblem(
  trx: Transaction,
  order: OrderRow,
  kind: ProblemKind,
  cause: string,
  message: string,
): Promise<void> {
  const added = await trx
    .insertInto('payment_problems')
    .values({ order_id: order.id, key: `${kind}:${cause}`, kind, message, created_at: now() })
    .onConflict((known) => known.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (added)
    await changeOrder(
      trx,
      order,
      { deleted_at: null },
      { type: 'order.problem', actorId: null, data: { message } },
    );
}

export function resolveProblem(
  db: Database,
  orderId: number,
  problemId: number,
  actorId: number,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, orderId);
    const problem = await trx
      .updateTable('payment_problems')
      .set({ resolved_at: now() })
      .where('id', '=', problemId)
      .where('order_id', '=', orderId)
      .where('resolved_at', 'is', null)
      .returning('message')
      .executeTakeFirst();
    if (!problem) throw notFound('open problem');
    await recordEvent(trx, order, {
      type: 'order.problem_resolved',
      actorId,
      data: { message: problem.message },
    });
  });
}

const selectProblems = preparedByIds('order_id', (db, hasId) =>
  db.selectFrom('payment_problems').selectAll().where(hasId).orderBy('id'),
);

export async function problemsOf(db: Database, orderId: number): Promise<Problem[]> {
  const rows = await selectProblems(db, [orderId]);
  return rows.map(({ id, kind, message, created_at, resolved_at }) => ({
    _id: String(id),
    kind,
    message,
    at: created_at,
    resolved: resolved_at !== null,
  }));
}

export async function hasOpenProblem(db: Database, orderId: number): Promise<boolean> {
  return (await problemsOf(db, orderId)).some(({ resolved }) => !resolved);
}
