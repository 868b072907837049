import type { Insertable } from 'kysely';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import type { StockCause } from '../../catalogue/stock/stock-tables.ts';
import { setWaiting } from '../../catalogue/stock/waits.ts';
import { together } from '../../platform/database/pipeline.ts';
import { insertAndRead } from '../../platform/database/prepared.ts';
import type { Tables, Transaction } from '../../platform/database/tables.ts';
import type { OrderContents } from '../orders/order-contents.ts';
import { reserveUnits } from '../orders/order-stock.ts';

interface NewLine {
  /** It is locked, and no other of the lines has it. */
  part: PartRow;
  columns: Insertable<Tables['order_lines']>;
}

/** Stores a new order's lines of parts and claims their units, in one round trip for any number of lines. */
export async function storeLines(
  trx: Transaction,
  wanted: NewLine[],
  cause: StockCause,
): Promise<Pick<OrderContents, 'lines' | 'isWaiting'>> {
  const [lines, lacking] = await together([
    together(wanted.map(({ columns }) => insertAndRead(trx, 'order_lines', columns))),
    together(wanted.map(({ part, columns }) => reserveUnits(trx, part, columns.quantity, cause))),
  ]);
  for (const [index, line] of lines.entries()) {
    const units = lacking[index];
    if (units) await setWaiting(trx, { ...line, part_id: line.part_id as number }, units);
  }
  return { lines, isWaiting: lacking.some(Boolean) };
}
