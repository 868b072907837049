import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { formatMoney, toMajor, toMinor } from '@motorcycle-parts/shared/platform/money/money';

export type Priced = Pick<Part, 'currency' | 'plusTax' | 'includedTax'>;

/** An amount of a part as the customer has chosen to see it. What is sent and stored always stays what she pays. */
export function shownAmount({ currency, includedTax = 0 }: Priced, amount: number): number {
  return toMajor(toMinor(amount / (1 + includedTax / 100), currency), currency);
}

export function formatPrice(part: Priced, amount: number): string {
  return formatMoney(shownAmount(part, amount), part.currency);
}

/** What must stand beside such an amount, if anything. */
export function taxWords({ plusTax, includedTax }: Priced): string {
  if (includedTax !== undefined) return 'without tax';
  return plusTax ? 'plus tax' : '';
}

export function perUnit(part: Priced): string {
  return taxWords(part) ? `per unit, ${taxWords(part)}` : 'per unit';
}
