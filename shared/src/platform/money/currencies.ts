const TWO_DECIMALS = [
  ...['USD', 'EUR', 'GBP', 'AED', 'ARS', 'AUD', 'BDT', 'BRL', 'CAD', 'CHF', 'CNY', 'COP', 'CZK', 'DKK'],
  ...['EGP', 'HKD', 'HUF', 'IDR', 'ILS', 'INR', 'KES', 'LKR', 'MAD', 'MXN', 'MYR', 'NGN', 'NOK', 'NPR'],
  ...['NZD', 'PEN', 'PHP', 'PKR', 'PLN', 'RON', 'RSD', 'SAR', 'SEK', 'SGD', 'THB', 'TRY', 'TWD', 'TZS'],
  ...['UAH', 'ZAR'],
];

const NO_DECIMALS = [
  ...['BIF', 'CLP', 'DJF', 'GNF', 'ISK', 'JPY', 'KMF', 'KRW', 'MGA', 'PYG', 'RWF', 'UGX', 'VND', 'VUV'],
  ...['XAF', 'XOF', 'XPF'],
];

/** The currencies that a shop can trade in. Those with three decimals are left out. */
export const CURRENCIES: readonly string[] = [...TWO_DECIMALS, ...NO_DECIMALS].sort();

/** Stored amounts depend on this, so it is a fixed table: Intl's answer changes between versions. */
export function decimalsOf(currency: string): number {
  return NO_DECIMALS.includes(currency) ? 0 : 2;
}
