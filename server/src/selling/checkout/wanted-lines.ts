import {
  describeRange,
  QUANTITY_MESSAGES,
  quantityProblem,
  type SellableRange,
} from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { describeWait, waitFor } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { SaleLine } from '@motorcycle-parts/shared/selling/counter/sale-lines';
import type { NewOrder, WantedLine } from '@motorcycle-parts/shared/selling/orders/new-order-schemas';
import { liveParts } from '../../catalogue/parts/find-parts.ts';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import { backorderOf } from '../../catalogue/parts/part-view.ts';
import type { SaleTerms } from '../../catalogue/parts/sale-terms.ts';
import { availableOf } from '../../catalogue/stock/stock.ts';
import type { Database } from '../../platform/database/tables.ts';
import { conflict, invalid, notFound, Refusal } from '../../platform/http/refusal.ts';

async function idOfPartNamed(db: Database, name: string): Promise<string> {
  const [part, another] = await liveParts(db)
    .where('name_key', '=', fold(name))
    .where('name', '=', name)
    .where('hidden', '=', 0)
    .limit(2)
    .execute();
  if (!part) throw notFound('part');
  if (another) throw conflict('ambiguous_name', `Several parts are named ${name}. Send a partId.`);
  return String(part.id);
}

/** A basket's lines, or the one line of an order for a single part. */
export async function wantedLines(
  db: Database,
  { lines, partId, partsName, orderData, waiting }: NewOrder,
): Promise<WantedLine[]> {
  if (lines && partId) throw invalid('Send either lines or a partId, not both.');
  if (lines) return lines;
  if (orderData === undefined) throw invalid('orderData is required.');
  if (partId) return [{ partId, quantity: orderData, waiting }];
  if (partsName) return [{ partId: await idOfPartNamed(db, partsName), quantity: orderData, waiting }];
  throw invalid('partId, partsName or lines is required.');
}

/** A part that is listed twice counts once, so that its limits hold for the sum. */
export function mergeLines(lines: SaleLine[]): SaleLine[] {
  const merged = new Map<string, SaleLine>();
  for (const line of lines) {
    const earlier = merged.get(line.partId);
    if (earlier && earlier.ownPrice?.price !== line.ownPrice?.price)
      throw invalid('lines must give each part only one price.');
    const quantity = line.quantity + (earlier?.quantity ?? 0);
    const waiting = line.waiting === undefined ? earlier?.waiting : line.waiting + (earlier?.waiting ?? 0);
    merged.set(line.partId, { ...line, ...earlier, quantity, waiting });
  }
  return [...merged.values()];
}

/** Why that many of the part cannot be ordered, naming it. */
export function quantityRefusal(part: PartRow, quantity: number, range: SellableRange): Refusal | undefined {
  const problem = quantityProblem(quantity, range);
  if (!problem) return undefined;
  const message = `${QUANTITY_MESSAGES[problem]}: ${part.name}. ${describeRange(range)}.`;
  return problem === 'tooLow'
    ? new Refusal(400, 'quantity_too_low', message)
    : conflict('not_available', message);
}

/** Refuses a line of which more would wait than its buyer was shown. */
export function waitRefusal(
  part: PartRow,
  { quantity, waiting: shown }: Pick<WantedLine, 'quantity' | 'waiting'>,
  terms: SaleTerms,
): Refusal | undefined {
  const wait = waitFor({ maxqty: availableOf(part), ...backorderOf(part, terms) }, quantity);
  if (shown === undefined || wait.waiting <= shown) return undefined;
  return conflict(
    'more_waiting',
    `Some of ${part.name} has just been sold. ${describeWait(wait, 'held')}. Order again if that suits you.`,
  );
}
