import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';

export interface ShelfChange {
  change: number;
  /** Goods went out for an order, or came back from one. Otherwise somebody set or corrected the count. */
  isSale: boolean;
  at: string;
}

/** Each part's changes to its shelf after a time, oldest first. */
export async function shelfChanges(
  db: Database,
  ids: number[],
  after = '',
): Promise<Map<number, ShelfChange[]>> {
  const changes = new Map<number, ShelfChange[]>(ids.map((id) => [id, []]));
  if (ids.length === 0) return changes;
  const rows = await db
    .selectFrom('stock_movements')
    .select(['part_id', 'on_hand_change', 'order_id', 'created_at'])
    .where(isAmong(db, 'part_id', ids))
    .where('on_hand_change', '!=', 0)
    .where('created_at', '>', after)
    .orderBy('id')
    .execute();
  for (const { part_id, on_hand_change, order_id, created_at } of rows)
    changes.get(part_id)?.push({ change: on_hand_change, isSale: order_id !== null, at: created_at });
  return changes;
}

export async function lastShelfChanges(db: Database, ids: number[]): Promise<Map<number, string>> {
  const rows = await db
    .selectFrom('stock_movements')
    .select(({ fn }) => ['part_id', fn.max('created_at').as('at')])
    .where(isAmong(db, 'part_id', ids))
    .where('on_hand_change', '!=', 0)
    .groupBy('part_id')
    .execute();
  return new Map(rows.map(({ part_id, at }) => [part_id, at]));
}
