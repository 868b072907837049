import { lowestPrice } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { now } from '../../platform/database/values.ts';
import type { PriceList } from '../prices/price-list.ts';
import { tradePriceOf } from '../prices/price-list.ts';
import { priceAt } from '../prices/sales.ts';
import type { PartRow } from './part-tables.ts';

/** What each unit of a line costs a buyer with that price list, in minor units. To price several lines as of one instant, pass it as `time`. */
export function unitPriceOf(row: PartRow, quantity: number, list?: PriceList, time = now()): number {
  return lowestPrice([priceAt(row, time), tradePriceOf(list, row)], JSON.parse(row.breaks), quantity);
}
