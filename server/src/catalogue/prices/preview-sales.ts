import type { SalePreview } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { planPrices, type Repricing } from './store-prices.ts';
import { crossedOut } from './was-price.ts';

/** What shoppers would see of each part's sale if it were saved at this moment. */
export async function previewSales(
  db: Database,
  parts: Repricing[],
  currency: string,
): Promise<SalePreview[]> {
  const time = now();
  return (await planPrices(db, parts, time)).map((columns) => {
    const { sale_starts_at: start, sale_ends_at: end } = columns;
    if (end !== null && end <= time) return { state: 'over', wasPrice: null };
    const isPlanned = start !== null && start > time;
    const was = crossedOut(columns, columns.was_price, isPlanned ? start : time);
    return { state: isPlanned ? 'planned' : 'running', wasPrice: was ? toMajor(was, currency) : null };
  });
}
