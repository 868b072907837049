import { lockParts } from '../../catalogue/parts/locks.ts';
import { setWaiting, waitingOf } from '../../catalogue/stock/waits.ts';
import { insertAndRead } from '../../platform/database/prepared.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { deliveryRow } from '../invoices/invoice-rows.ts';
import { issueCreditNote } from '../invoices/issue-credit-note.ts';
import { issueFurtherInvoice, lockInvoiceCounter } from '../invoices/issue-invoice.ts';
import { insertDeliveryCharges } from '../orders/order-amounts.ts';
import { claimUnits, dropUnits, partOfLine } from '../orders/order-stock.ts';
import type { LineRow, OrderRow } from '../orders/order-tables.ts';
import { partIdsOf } from '../orders/order-tables.ts';
import type { LineChange } from './line-changes.ts';
import { correctedRows } from './line-changes.ts';
import type { EditPlan } from './plan-edit.ts';

async function moveWaiting(trx: Transaction, from: LineRow, to: LineRow): Promise<void> {
  const waiting = (await waitingOf(trx, [from.order_id])).get(from.id);
  const { part_id } = from;
  if (!waiting || part_id === null) return;
  await setWaiting(trx, { ...from, part_id }, 0);
  await setWaiting(trx, { ...to, part_id }, waiting);
}

async function storeLine(trx: Transaction, { was, line }: LineChange): Promise<LineRow> {
  const { id, ...columns } = line;
  if (!was) return insertAndRead(trx, 'order_lines', columns);
  if (line.quantity === 0) await trx.deleteFrom('order_lines').where('id', '=', id).execute();
  else if (line !== was) await trx.updateTable('order_lines').set(columns).where('id', '=', id).execute();
  return line;
}

/** Writes the lines and the delivery charges, and moves the stock. Gives the changes with the ids of new lines. */
export async function storeEdit(
  trx: Transaction,
  orderId: number,
  plan: EditPlan,
  actorId: number,
): Promise<LineChange[]> {
  // The caller has locked these parts, so this only reads them.
  const parts = await lockParts(trx, partIdsOf(plan.changes.map(({ line }) => line)));
  const cause = { reason: 'edited', orderId, actorId } as const;
  for (const { line, claims } of plan.changes)
    if (claims < 0) await dropUnits(trx, { line, part: partOfLine(parts, line) }, -claims, true, cause);

  const stored: LineChange[] = [];
  for (const change of plan.changes) {
    const line = await storeLine(trx, change);
    if (change.splitFrom) await moveWaiting(trx, change.splitFrom, line);
    const part = partOfLine(parts, line);
    if (part && change.claims > 0) await claimUnits(trx, line, part, change.claims, cause);
    stored.push({ ...change, line });
  }
  await trx.deleteFrom('delivery_charges').where('order_id', '=', orderId).execute();
  await insertDeliveryCharges(trx, orderId, plan.delivery.charges);
  return stored;
}

/** Issues a credit note for what the edit takes off an invoiced order, and an invoice for what it adds. Gives their numbers. */
export async function issueCorrections(
  trx: Transaction,
  order: OrderRow,
  { changes, delivery, columns }: EditPlan,
  { due, reason }: { due: number; reason: string },
): Promise<string[]> {
  const after = { ...order, ...columns };
  const goods = correctedRows(order, changes);
  const credited = [...goods.credited, ...delivery.credited.map((each) => deliveryRow(order, each))];
  const invoiced = [...goods.invoiced, ...delivery.invoiced.map((each) => deliveryRow(after, each))];
  const numbers: string[] = [];
  await lockInvoiceCounter(trx);
  if (credited.length)
    numbers.push(await issueCreditNote(trx, order, credited, [], reason || 'The order was changed'));
  if (invoiced.length) numbers.push(await issueFurtherInvoice(trx, after, invoiced, due));
  return numbers;
}
