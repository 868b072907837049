import type {
  Cancelling,
  Expectation,
} from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { addDays } from '../../platform/calendar/calendar.ts';
import { shopToday } from '../../platform/calendar/shop-today.ts';
import { updateRows } from '../../platform/database/bulk.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { conflict, invalid } from '../../platform/http/refusal.ts';
import { linesOf, lockPurchase, type NamedLine } from './find-purchases.ts';
import { passOnDates } from './on-order.ts';
import { mailCancellation } from './purchase-mail.ts';
import { type PurchaseRow, toComeOf } from './purchase-tables.ts';

/** The lines that have something to come: all of them, or that of one part. */
async function openLines(trx: Transaction, { id }: PurchaseRow, partId?: string): Promise<NamedLine[]> {
  const lines = (await linesOf(trx, [id])).filter(({ part_id }) => !partId || part_id === rowId(partId));
  if (lines.length === 0) throw invalid('partId is not on this purchase order.');
  return lines.filter(toComeOf);
}

export async function closeIfDone(trx: Transaction, { id }: PurchaseRow): Promise<void> {
  const lines = await linesOf(trx, [id]);
  if (lines.some(toComeOf)) return;
  const status = lines.some(({ received }) => received > 0) ? 'received' : 'cancelled';
  await trx.updateTable('purchase_orders').set({ status }).where('id', '=', id).execute();
}

export async function moveDate(db: Database, id: string, { expectedOn, partId }: Expectation): Promise<void> {
  const today = await shopToday(db);
  // Customers are mailed this date, so a slip in the year must not get through.
  if (expectedOn < today || expectedOn > addDays(today, LIMITS.deliveryDays))
    throw invalid(`expectedOn must be from today to ${LIMITS.deliveryDays} days ahead.`);
  await db.transaction().execute(async (trx) => {
    const purchase = await lockPurchase(trx, id);
    if (purchase.status === 'draft') throw conflict('not_sent', 'A draft gets its dates when it is sent.');
    const lines = await openLines(trx, purchase, partId);
    if (lines.length === 0) throw conflict('nothing_to_come', 'Nothing is left to come.');
    await updateRows(
      trx,
      'purchase_lines',
      lines.map((line) => ({ id: line.id, expected_on: expectedOn })),
    );
  });
  await passOnDates(db, rowId(id));
}

/** Gives up what has not come. A repeat finds nothing left, and so mails nobody. */
export async function cancelRest(
  db: Database,
  id: string,
  { partId, tellSupplier }: Cancelling,
): Promise<void> {
  await db.transaction().execute(async (trx) => {
    const purchase = await lockPurchase(trx, id);
    const isDraft = purchase.status === 'draft';
    if (isDraft && partId) throw conflict('not_sent', 'This is a draft. Change it to take a line off.');
    const lines = await openLines(trx, purchase, partId);
    if (lines.length === 0) return;
    await updateRows(
      trx,
      'purchase_lines',
      lines.map((line) => ({ id: line.id, cancelled: toComeOf(line) })),
    );
    await closeIfDone(trx, purchase);
    if (tellSupplier && !isDraft) await mailCancellation(trx, purchase, lines);
  });
  await passOnDates(db, rowId(id));
}
