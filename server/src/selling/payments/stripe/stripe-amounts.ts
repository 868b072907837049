import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { conflict, type Refusal } from '../../../platform/http/refusal.ts';

/** Smallest charges, in minor units. In other currencies it depends on the Stripe account's, so Stripe decides. */
const MINIMUM: Record<string, number> = { USD: 50, EUR: 50, GBP: 30, JPY: 50 };

function tooSmall(minimum = ''): Refusal {
  return conflict(
    'below_card_minimum',
    `This total is below the minimum for a card payment${minimum}. Please pay another way.`,
  );
}

export function requireMinimum(minor: number, currency: string): void {
  const minimum = MINIMUM[currency] ?? 0;
  if (minor < minimum) throw tooSmall(` (${formatMinor(minimum, currency)})`);
}

/** Puts Stripe's refusal of a total in a customer's words. Its maximum differs by currency, and it alone knows it. */
export function refuseAmount(error: { code?: string }): never {
  if (error.code === 'amount_too_small') throw tooSmall();
  if (error.code !== 'amount_too_large') throw error;
  throw conflict(
    'above_card_maximum',
    'This total is above the maximum for a card payment. Please pay another way.',
  );
}
