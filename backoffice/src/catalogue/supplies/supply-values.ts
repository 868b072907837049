import type { SupplyView } from '@motorcycle-parts/shared/catalogue/supplies/supply-schemas';
import { amountText } from '../../platform/display/figures.tsx';
import { isFilledIn, rowsIn, rowsText } from '../../platform/forms/rows-text.ts';

export type SupplyValues = Record<keyof SupplyView, string>;

export const NO_SUPPLY: SupplyValues = { supplierId: '', sku: '', cost: '', stock: '' };

export function suppliesText(supplies: SupplyView[], currency: string): string {
  return rowsText(
    supplies.map(({ supplierId, sku, cost = null, stock }) => ({
      supplierId,
      sku,
      cost: amountText(cost, currency),
      stock: String(stock ?? ''),
    })),
  );
}

export function suppliesIn(text: string): SupplyValues[] {
  return rowsIn<SupplyValues>(text).filter(isFilledIn);
}
