import { lockParts } from '../../catalogue/parts/locks.ts';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { linesOf } from './find-orders.ts';
import type { LineRow } from './order-tables.ts';

/** An order's lines, each with its part, locked for a change of stock. */
export async function lockLines(
  trx: Transaction,
  orderId: number,
): Promise<{ line: LineRow; part: PartRow }[]> {
  const lines = await linesOf(trx, orderId);
  const parts = await lockParts(
    trx,
    lines.map((line) => line.part_id),
  );
  return lines.map((line) => ({ line, part: parts.get(line.part_id) as PartRow }));
}

export async function setRestocked(trx: Transaction, line: LineRow, restocked: number): Promise<void> {
  await trx.updateTable('order_lines').set({ restocked }).where('id', '=', line.id).execute();
}
