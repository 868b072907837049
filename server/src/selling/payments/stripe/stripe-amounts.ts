import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { conflict, type Refusal } from '../../../platform/http/refusal.ts';

/** These have no decimals, but Stripe counts them in hundredths all the same. */
const IN_HUNDREDTHS = ['ISK', 'UGX'];

/** Smallest charges, in minor units. In other currencies it depends on the Stripe account's, so Stripe decides. */
const MINIMUM: Record<string, number> = { USD: 50, EUR: 50, GBP: 30, JPY: 50 };

function factorOf(currency: string): number {
  return IN_HUNDREDTHS.includes(currency.toUpperCase()) ? 100 : 1;
}

export function toStripeAmount(minor: number, currency: string): number {
  return minor * factorOf(currency);
}

export function fromStripeAmount(amount: number, currency: string): number {
  return Math.floor(amount / factorOf(currency));
}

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
