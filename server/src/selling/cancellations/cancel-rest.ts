import type { Transaction } from '../../platform/database/tables.ts';
import { unchangedDelivery } from '../edits/edit-delivery.ts';
import { keepUnsentOnAccount } from '../edits/line-changes.ts';
import { planOf } from '../edits/plan-edit.ts';
import { storeEdit } from '../edits/store-edit.ts';
import { changeOrder } from '../orders/order-state.ts';
import { lockLines } from '../orders/order-stock.ts';
import { type OrderRow, unsentOf } from '../orders/order-tables.ts';
import { lastHandOver } from '../refunds/apply-refund.ts';

/** Ends a locked order on account of which something has left. The rest was never invoiced, so it needs no credit note. */
export async function cancelRest(trx: Transaction, order: OrderRow, actorId: number): Promise<void> {
  const lines = (await lockLines(trx, order.id)).map(({ line }) => line);
  const changes = lines.flatMap((line) => keepUnsentOnAccount(order, line, 0));
  const plan = planOf(order, changes, await unchangedDelivery(trx, order));
  await storeEdit(trx, order.id, plan, actorId);
  const goods = lines.filter(unsentOf).map((line) => ({ name: line.name, quantity: unsentOf(line) }));
  await changeOrder(
    trx,
    order,
    { ...plan.columns, fulfilment_status: await lastHandOver(trx, order) },
    { type: 'order.rest_cancelled', actorId, data: { goods } },
  );
}
