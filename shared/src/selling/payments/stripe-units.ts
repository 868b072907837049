/** These have no decimals, but Stripe counts them in hundredths all the same. */
const IN_HUNDREDTHS = ['ISK', 'UGX'];

function factorOf(currency: string): number {
  return IN_HUNDREDTHS.includes(currency.toUpperCase()) ? 100 : 1;
}

export function toStripeAmount(minor: number, currency: string): number {
  return minor * factorOf(currency);
}

export function fromStripeAmount(amount: number, currency: string): number {
  return Math.floor(amount / factorOf(currency));
}
