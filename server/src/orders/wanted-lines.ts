import type { NewOrder } from '@motorcycle-parts/shared/orders/order-schemas';
import {
  describeRange,
  QUANTITY_MESSAGES,
  quantityProblem,
} from '@motorcycle-parts/shared/parts/sellable-range';
import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import type { Database } from '../database/tables.ts';
import { fold } from '../database/text.ts';
import { rowId } from '../database/values.ts';
import { conflict, invalid, notFound, Refusal } from '../http/refusal.ts';
import { liveParts } from '../parts/find-parts.ts';
import type { PartRow } from '../parts/part-tables.ts';
import { isForSale, sellableOf } from '../parts/part-view.ts';

async function idOfPartNamed(db: Database, name: string): Promise<number> {
  const [part, another] = await liveParts(db)
    .where('name_key', '=', fold(name))
    .where('name', '=', name)
    .where('hidden', '=', 0)
    .limit(2)
    .execute();
  if (!part) throw notFound('part');
  if (another) throw conflict('ambiguous_name', `Several parts are named ${name}. Send a partId.`);
  return part.id;
}

/** Quantities by part id. A part that is listed twice counts once, so that its limits hold for the sum. */
export async function wantedQuantities(db: Database, order: NewOrder): Promise<Map<number, number>> {
  const { lines, partId, partsName, orderData } = order;
  const wanted = new Map<number, number>();
  if (lines) {
    if (partId) throw invalid('Send either lines or a partId, not both.');
    for (const line of lines)
      wanted.set(rowId(line.partId), (wanted.get(rowId(line.partId)) ?? 0) + line.quantity);
    return wanted;
  }
  if (orderData === undefined) throw invalid('orderData is required.');
  if (partId) return wanted.set(rowId(partId), orderData);
  if (partsName) return wanted.set(await idOfPartNamed(db, partsName), orderData);
  throw invalid('partId, partsName or lines is required.');
}

export function requireSellable(part: PartRow | undefined, quantity: number, settings: Settings): PartRow {
  if (!part || !isForSale(part)) throw notFound('part');
  const range = sellableOf(part, settings);
  const problem = quantityProblem(quantity, range);
  if (!problem) return part;
  const message = `${QUANTITY_MESSAGES[problem]}: ${part.name}. ${describeRange(range)}.`;
  throw problem === 'tooLow'
    ? new Refusal(400, 'quantity_too_low', message)
    : conflict('not_available', message);
}
