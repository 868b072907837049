import { decimalsOf } from '@motorcycle-parts/shared/platform/money/currencies';

/** An amount as a field holds it: with the currency's decimals, and no symbol or commas. */
export function amountText(amount: number | null, currency: string): string {
  return amount?.toFixed(decimalsOf(currency)) ?? '';
}
