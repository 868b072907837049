import { numberFormat } from '../locale/locale.ts';
import { decimalsOf } from './currencies.ts';

// Rounding to 15 digits removes the floating-point error: 1.005 * 100 gives 100.49999999999999.
function scaled(major: number, currency: string): number {
  return Number((major * 10 ** decimalsOf(currency)).toPrecision(15));
}

/** 19.99 dollars are 1999 cents. Rounds half up. */
export function toMinor(major: number, currency: string): number {
  return Math.round(scaled(major, currency));
}

export function toMajor(minor: number, currency: string): number {
  return minor / 10 ** decimalsOf(currency);
}

/** False for an amount with more decimals than the currency has. */
export function isExactAmount(major: number, currency: string): boolean {
  return Number.isInteger(scaled(major, currency));
}

export function formatMoney(major: number, currency: string): string {
  return numberFormat(currency, () => ({
    style: 'currency',
    currency,
    minimumFractionDigits: decimalsOf(currency),
    maximumFractionDigits: decimalsOf(currency),
  })).format(major);
}

export function formatMinor(minor: number, currency: string): string {
  return formatMoney(toMajor(minor, currency), currency);
}
