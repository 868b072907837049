import type { QuantityBreak } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import type { Sale } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { amountText } from '../../platform/display/figures.tsx';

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

function isFilledIn(values: SaleValues | BreakValues): boolean {
  return Object.values(values).some((value) => value.trim());
}

export function saleIn(values: SaleValues): SaleValues | null {
  return isFilledIn(values) ? values : null;
}

/** The form holds the rows as one text, which is empty when there are none. */
export function breakRowsText(rows: BreakValues[]): string {
  return rows.length > 0 ? JSON.stringify(rows) : '';
}

export function breaksText(breaks: QuantityBreak[], currency: string): string {
  return breakRowsText(
    breaks.map(({ quantity, price }) => ({ quantity: String(quantity), price: amountText(price, currency) })),
  );
}

export function breakRowsIn(text: string): BreakValues[] {
  return text ? JSON.parse(text) : [];
}

/** A row that was added and left empty does not count. */
export function breaksIn(text: string): BreakValues[] {
  return breakRowsIn(text).filter(isFilledIn);
}
