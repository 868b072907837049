import Stripe from 'stripe';
import { conflict, Refusal } from '../../../platform/http/refusal.ts';

type StripeError = InstanceType<typeof Stripe.errors.StripeError>;

/** Tells the owner what to mend. Stripe's own message is never shown, because it quotes part of the key. */
export function keyProblemOf({ statusCode }: StripeError, needed: string): string | undefined {
  if (statusCode === 401)
    return "Stripe does not accept STRIPE_SECRET_KEY: it is mistyped, expired or revoked. Copy a current key from Stripe's dashboard, and start the shop again.";
  if (statusCode === 403)
    return `Stripe does not allow STRIPE_SECRET_KEY to ${needed}. Give the key that permission in Stripe's dashboard.`;
  return undefined;
}

export function keyRefused(): Refusal {
  return conflict(
    'provider_key_refused',
    "Stripe refuses this shop's key, so this cannot be done until the shop's owner has put it right.",
  );
}

/** Undefined if Stripe did not say no, so that the call may or may not have been carried out. */
export function refusalOf(error: StripeError): Refusal | undefined {
  if (error.code === 'resource_missing')
    return conflict('unknown_to_provider', 'Stripe does not know this payment.');
  const saidNo =
    error instanceof Stripe.errors.StripeInvalidRequestError ||
    error instanceof Stripe.errors.StripeCardError;
  return saidNo ? conflict('provider_refused', `Stripe refused: ${error.message}`) : undefined;
}

export function unreachable(): Refusal {
  return new Refusal(
    503,
    'provider_unavailable',
    'The card payment service cannot be reached. Please try again shortly.',
  );
}
