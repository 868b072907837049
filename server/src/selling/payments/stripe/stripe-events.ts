import Stripe from 'stripe';
import { z } from 'zod';
import { invalid, Refusal } from '../../../platform/http/refusal.ts';
import type { StripeClient } from './stripe-client.ts';

/** Stripe sends either a snapshot of the object, or a "thin" event that only names it. */
const eventSchema = z.object({
  data: z
    .object({
      object: z
        .object({ object: z.string(), id: z.string(), payment_intent: z.string().nullable() })
        .partial(),
    })
    .optional()
    .catch(undefined),
  related_object: z.object({ type: z.string(), id: z.string() }).optional().catch(undefined),
});

function isSigned(body: Buffer, signature: string, secret: string, mostSecondsOld: number): boolean {
  try {
    return Stripe.webhooks.signature?.verifyHeader(body, signature, secret, mostSecondsOld) === true;
  } catch {
    // The library's message can reveal the end of the secret.
    return false;
  }
}

/** The owner reads the refusal in Stripe's list of failed deliveries, so it names the real cause. */
export function requireSigned(body: Buffer, signature: string, secret: string | undefined): void {
  const refusal = (message: string): Refusal => new Refusal(400, 'bad_signature', message);
  if (!secret) throw refusal('STRIPE_WEBHOOK_SECRET is not set.');
  if (isSigned(body, signature, secret, Stripe.webhooks.DEFAULT_TOLERANCE)) return;
  throw refusal(
    isSigned(body, signature, secret, Number.MAX_SAFE_INTEGER)
      ? "The signature is more than five minutes old. Check the clock of the shop's server."
      : 'The signature does not match STRIPE_WEBHOOK_SECRET.',
  );
}

function readEvent(body: Buffer): z.output<typeof eventSchema> {
  try {
    return eventSchema.parse(JSON.parse(body.toString()));
  } catch {
    throw invalid('The request is not an event.');
  }
}

async function intentIdOfNamed(
  { stripe, ask }: StripeClient,
  { type, id }: { type: string; id: string },
): Promise<unknown> {
  if (type === 'payment_intent') return id;
  if (type === 'refund') return (await ask('read refunds', stripe.refunds.retrieve(id))).payment_intent;
  if (type === 'dispute') return (await ask('read disputes', stripe.disputes.retrieve(id))).payment_intent;
  return undefined;
}

/** Only the id is taken from an event: events repeat, come out of order and follow another API version. */
export async function intentIdOf(client: StripeClient, body: Buffer): Promise<string | undefined> {
  const { data, related_object: named } = readEvent(body);
  const snapshot = data?.object;
  if (snapshot)
    return snapshot.object === 'payment_intent' ? snapshot.id : (snapshot.payment_intent ?? undefined);
  const id = named && (await intentIdOfNamed(client, named));
  return typeof id === 'string' ? id : undefined;
}
