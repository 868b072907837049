import { sql } from 'kysely';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { expectParts } from '../../selling/waiting/expect-parts.ts';

export interface Coming {
  purchaseId: number;
  quantity: number;
  /** Null on a draft. */
  on: string | null;
}

/** What is still to come of each of these parts, drafts too.  */
export async function onOrderOf(db: Database, partIds: number[]): Promise<Map<number, Coming[]>> {
  const rows = await db
    .selectFrom('purchase_lines')
    .select([
      'part_id',
      'purchase_id',
      'expected_on',
      sql<number>`quantity - received - cancelled`.as('to_come'),
    ])
    .where(sql<boolean>`quantity > received + cancelled`)
    .where(isAmong(db, 'part_id', partIds))
    .orderBy('purchase_id')
    .execute();
  return groupBy(
    rows,
    ({ part_id }) => part_id,
    (row) => ({ purchaseId: row.purchase_id, quantity: row.to_come, on: row.expected_on }),
  );
}

/** The units of each part that customers' orders wait for, paid or not. */
export async function awaitedOf(db: Database, partIds: number[]): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom('stock_waits')
    .select(['part_id', sql<number>`cast(sum(quantity) as bigint)`.as('units')])
    .where(isAmong(db, 'part_id', partIds))
    .groupBy('part_id')
    .execute();
  return new Map(rows.map(({ part_id, units }) => [part_id, units]));
}

/** Passes the dates of a purchase order's parts on to the orders that wait for them. Call it after the commit. */
export async function passOnDates(db: Database, purchaseId: number): Promise<void> {
  const lines = await db
    .selectFrom('purchase_lines')
    .select('part_id')
    .where('purchase_id', '=', purchaseId)
    .where('expected_on', 'is not', null)
    .execute();
  const coming = await onOrderOf(
    db,
    lines.map(({ part_id }) => part_id),
  );
  await expectParts(
    db,
    lines.map(({ part_id: partId }) => ({
      partId,
      due: (coming.get(partId) ?? []).flatMap(({ quantity, on }) => (on ? [{ quantity, on }] : [])),
    })),
  );
}
