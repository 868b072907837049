import type { QuantityBreak } from './lowest-price.ts';

// These are slips of the hand, so they are refused when they are entered. A list price may later fall below a sale or a
// break, which then has no effect.

export function saleProblem(salePrice: number, listPrice: number): string | undefined {
  return salePrice < listPrice ? undefined : 'must be below the list price';
}

export function byQuantity(breaks: readonly QuantityBreak[]): QuantityBreak[] {
  return breaks.toSorted((one, other) => one.quantity - other.quantity);
}

export function breaksProblem(breaks: readonly QuantityBreak[], listPrice: number): string | undefined {
  if (new Set(breaks.map(({ quantity }) => quantity)).size < breaks.length)
    return 'must each have a quantity of their own';
  const isFalling = byQuantity(breaks).every(
    ({ price }, place, sorted) => price < (sorted[place - 1]?.price ?? listPrice),
  );
  return isFalling ? undefined : 'must be below the list price, and get cheaper as the quantity rises';
}
