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

const formats = new Map<string, Intl.NumberFormat>();

export function formatMoney(major: number, currency: string): string {
  let format = formats.get(currency);
  if (!format) {
    const decimals = decimalsOf(currency);
    format = new Intl.NumberFormat('en', {
      style: 'currency',
      currency,
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    formats.set(currency, format);
  }
  return format.format(major);
}

export function formatMinor(minor: number, currency: string): string {
  return formatMoney(toMajor(minor, currency), currency);
}
