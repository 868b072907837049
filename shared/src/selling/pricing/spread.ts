import { sum } from '../../platform/money/share.ts';

/**
 * Splits a whole amount in proportion to the weights, so that the pieces add up to it exactly. Each piece is
 * rounded down, and what is left goes to those that lost most by that. Weights that are all 0 count alike.
 */
export function spread(amount: number, weights: number[]): number[] {
  // In BigInt, because an amount times a weight can pass 2^53.
  const counted = weights.some(Boolean) ? weights.map(BigInt) : weights.map(() => 1n);
  const whole = counted.reduce((total, weight) => total + weight, 0n);
  const pieces = counted.map((weight) => ({
    amount: Number((BigInt(amount) * weight) / whole),
    remainder: (BigInt(amount) * weight) % whole,
  }));
  const left = amount - sum(pieces, (piece) => piece.amount);
  const roundedUp = pieces.toSorted((a, b) => Number(b.remainder - a.remainder)).slice(0, left);
  return pieces.map((piece) => piece.amount + (roundedUp.includes(piece) ? 1 : 0));
}
