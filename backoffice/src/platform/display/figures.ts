import { decimalsOf } from '@motorcycle-parts/shared/platform/money/currencies';

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** An amount as an input holds it: with the currency's decimals, and no symbol or commas. */
export function amountText(amount: number | null, currency: string): string {
  return amount?.toFixed(decimalsOf(currency)) ?? '';
}
