import { lockParts } from '../../catalogue/parts/locks.ts';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import { leadDaysOf } from '../../catalogue/parts/part-view.ts';
import {
  availableOf,
  releaseStock,
  reserveStock,
  takeStock,
  writeOffStock,
} from '../../catalogue/stock/stock.ts';
import type { StockCause } from '../../catalogue/stock/stock-tables.ts';
import { setWaiting, waitingOf } from '../../catalogue/stock/waits.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { linesOf } from './find-orders.ts';
import { type LineRow, partIdsOf, unsentOf } from './order-tables.ts';

/** `waiting` and `ready` add up to the unsent units, and mean something only while the order is open. */
export interface LockedLine {
  line: LineRow;
  /** A line of free text has none. Its units are always ready, and move no stock. */
  part: PartRow | undefined;
  waiting: number;
  ready: number;
}

export function partOfLine(parts: Map<number, PartRow>, { part_id }: LineRow): PartRow | undefined {
  return part_id === null ? undefined : parts.get(part_id);
}

/** An order's lines, each with its part, locked for a change of stock. Any more parts are locked in the same call. */
export async function lockLines(
  trx: Transaction,
  orderId: number,
  morePartIds: number[] = [],
): Promise<LockedLine[]> {
  const lines = await linesOf(trx, orderId);
  const parts = await lockParts(trx, [...partIdsOf(lines), ...morePartIds]);
  const waits = await waitingOf(trx, [orderId]);
  return lines.map((line) => {
    const waiting = waits.get(line.id) ?? 0;
    return { line, part: partOfLine(parts, line), waiting, ready: unsentOf(line) - waiting };
  });
}

/** What a new line keeps of the part's stock. */
export function stockColumns(
  part: PartRow,
  quantity: number,
  settings: { leadDays: number },
): Pick<LineRow, 'cost' | 'lead_days'> {
  return { cost: part.cost, lead_days: quantity > availableOf(part) ? leadDaysOf(part, settings) : null };
}

type LineKeys = Pick<LineRow, 'id' | 'order_id'>;

async function waitingNow(trx: Transaction, line: LineKeys): Promise<number> {
  return (await waitingOf(trx, [line.order_id])).get(line.id) ?? 0;
}

/** Reserves what there is of a locked part. Gives the units that must wait, if it may be ordered beyond its stock. */
export async function reserveUnits(
  trx: Transaction,
  part: PartRow,
  quantity: number,
  cause: StockCause,
): Promise<number> {
  const lacking = Math.max(quantity - availableOf(part), 0);
  if (lacking && !part.backorder)
    throw conflict('not_available', `There is not enough of ${part.name} for this order.`);
  await reserveStock(trx, part, quantity - lacking, cause);
  return lacking;
}

/** Reserves what there is of a locked part, and lets the rest wait if the part may be ordered beyond its stock. */
export async function claimUnits(
  trx: Transaction,
  line: LineKeys,
  part: PartRow,
  quantity: number,
  cause: StockCause,
): Promise<void> {
  const lacking = await reserveUnits(trx, part, quantity, cause);
  if (lacking) await setWaiting(trx, { ...line, part_id: part.id }, (await waitingNow(trx, line)) + lacking);
}

/** Gives up unsent units: those that wait first, then reserved ones, which go back on sale or are written off. */
export async function dropUnits(
  trx: Transaction,
  { line, part }: Pick<LockedLine, 'line' | 'part'>,
  units: number,
  restock: boolean,
  cause: StockCause,
): Promise<void> {
  if (!part) return;
  // Read again, because another line of the same part may just have given this one its units.
  const waiting = await waitingNow(trx, line);
  if (waiting) await setWaiting(trx, { ...line, part_id: part.id }, Math.max(waiting - units, 0));
  if (units > waiting) await (restock ? releaseStock : writeOffStock)(trx, part, units - waiting, cause);
}

/** A special order's cost is known only once it has come, so such units take the part's cost as they leave. */
function costOnLeaving({ line, part }: LockedLine, units: number): number | null {
  if (!part || part.cost === null || (line.cost !== null && line.lead_days === null)) return line.cost;
  return Math.round(((line.cost ?? part.cost) * line.shipped + part.cost * units) / (line.shipped + units));
}

/** Takes ready units off the shelf. */
export async function sendUnits(
  trx: Transaction,
  locked: LockedLine,
  units: number,
  cause: StockCause,
): Promise<void> {
  const { line, part, ready } = locked;
  if (units > ready) throw conflict('not_ready', `Only ${ready} of ${line.name} can be sent now.`);
  if (part) await takeStock(trx, part, units, cause);
  await trx
    .updateTable('order_lines')
    .set({ shipped: line.shipped + units, cost: costOnLeaving(locked, units) })
    .where('id', '=', line.id)
    .execute();
}

export async function setRestocked(trx: Transaction, line: LineRow, restocked: number): Promise<void> {
  await trx.updateTable('order_lines').set({ restocked }).where('id', '=', line.id).execute();
}
