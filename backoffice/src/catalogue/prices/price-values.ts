import type { QuantityBreak } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import type { Sale } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { amountText } from '../../platform/display/figures.tsx';
import { isFilledIn, rowsIn, rowsText } from '../../platform/forms/rows-text.ts';

export const NO_SALE = { price: '', from: '', until: '' };

export type SaleValues = typeof NO_SALE;
export type BreakValues = Record<keyof QuantityBreak, string>;

export function saleValues(sale: Sale | null, currency: string): SaleValues {
  return {
    price: amountText(sale?.price ?? null, currency),
    from: sale?.from ?? '',
    until: sale?.until ?? '',
  };
}

export function saleIn(values: SaleValues): SaleValues | null {
  return isFilledIn(values) ? values : null;
}

export function breaksText(breaks: QuantityBreak[], currency: string): string {
  return rowsText(
    breaks.map(({ quantity, price }) => ({ quantity: String(quantity), price: amountText(price, currency) })),
  );
}

export function breaksIn(text: string): BreakValues[] {
  return rowsIn<BreakValues>(text).filter(isFilledIn);
}
