import type { Transaction } from '../../platform/database/tables.ts';
import { unchangedDelivery, withoutSurcharge } from '../edits/delivery-change.ts';
import { keepUnsentOnAccount } from '../edits/line-changes.ts';
import { hasCreditLeft, planOf } from '../edits/plan-edit.ts';
import { issueCorrections, storeEdit } from '../edits/store-edit.ts';
import { changeOrder } from '../orders/order-state.ts';
import { lockLines } from '../orders/order-stock.ts';
import { type OrderRow, unsentOf } from '../orders/order-tables.ts';
import { lastHandOver } from '../refunds/apply-refund.ts';

/** Ends a locked order on account of which something has left. Of the rest, only a surcharge for its delivery was invoiced. */
export async function cancelRest(trx: Transaction, order: OrderRow, actorId: number): Promise<OrderRow> {
  const lines = (await lockLines(trx, order.id)).map(({ line }) => line);
  const changes = lines.flatMap((line) => keepUnsentOnAccount(order, line, 0));
  let plan = planOf(order, changes, await withoutSurcharge(trx, order, changes));
  if (!(await hasCreditLeft(trx, order, plan)))
    plan = planOf(order, changes, await unchangedDelivery(trx, order));
  await storeEdit(trx, order.id, plan, actorId);
  const documents = await issueCorrections(trx, order, plan, { due: 0, reason: 'The rest was cancelled' });
  const goods = lines.filter(unsentOf).map((line) => ({ name: line.name, quantity: unsentOf(line) }));
  return changeOrder(
    trx,
    order,
    { ...plan.columns, fulfilment_status: await lastHandOver(trx, order) },
    { type: 'order.rest_cancelled', actorId, data: { goods, documents } },
  );
}
