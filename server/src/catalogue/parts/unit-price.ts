import { lowestPrice } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { now } from '../../platform/database/values.ts';
import { priceAt } from '../prices/sales.ts';
import type { PartRow } from './part-tables.ts';

/** What each unit of a line costs, in minor units. To price several lines as of one instant, pass it as `time`. */
export function unitPriceOf(row: PartRow, quantity: number, time = now()): number {
  return lowestPrice([priceAt(row, time)], JSON.parse(row.breaks), quantity);
}
